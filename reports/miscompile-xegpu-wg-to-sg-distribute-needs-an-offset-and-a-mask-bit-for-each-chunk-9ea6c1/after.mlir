module {
  gpu.module @m {
    gpu.func @k(%arg0: memref<1xf32>) kernel {
      %cst = arith.constant dense<0.000000e+00> : vector<1x4xf32>
      %cst_0 = arith.constant dense<0.000000e+00> : vector<2x4xf32>
      %cst_1 = arith.constant dense<0> : vector<1xindex>
      %c0 = arith.constant 0 : index
      %0 = gpu.subgroup_id : index
      %c1 = arith.constant 1 : index
      %c0_2 = arith.constant 0 : index
      %c1_3 = arith.constant 1 : index
      %c0_4 = arith.constant 0 : index
      %c2 = arith.constant 2 : index
      %c0_5 = arith.constant 0 : index
      %c1_6 = arith.constant 1 : index
      %c2_7 = arith.constant 2 : index
      %c1_8 = arith.constant 1 : index
      %c1_9 = arith.constant 1 : index
      %1 = arith.subi %c0, %c0_5 : index
      %c0_10 = arith.constant 0 : index
      %2 = arith.maxsi %1, %c0_10 : index
      %3 = arith.minsi %2, %c1_9 : index
      %4 = vector.create_mask %3 : vector<1xi1>
      %c1_11 = arith.constant 1 : index
      %5 = arith.subi %c0, %c1_8 : index
      %c0_12 = arith.constant 0 : index
      %6 = arith.maxsi %5, %c0_12 : index
      %7 = arith.minsi %6, %c1_11 : index
      %8 = vector.create_mask %7 : vector<1xi1>
      xegpu.store %cst_0, %arg0[%cst_1], %4 <{chunk_size = 4 : i64}> : vector<2x4xf32>, memref<1xf32>, vector<1xindex>, vector<1xi1>
      gpu.return
    }
  }
}