module {
  gpu.module @m {
    gpu.func @k(%arg0: memref<2xi32>, %arg1: memref<1x2xi32>) kernel {
      %cst = arith.constant dense<0> : vector<1x1xindex>
      %0 = gpu.subgroup_id : index
      %c2 = arith.constant 2 : index
      %1 = arith.remui %0, %c2 : index
      %2 = arith.divui %0, %c2 : index
      %c1 = arith.constant 1 : index
      %c0 = arith.constant 0 : index
      %c1_0 = arith.constant 1 : index
      %c1_1 = arith.constant 1 : index
      %c0_2 = arith.constant 0 : index
      %c0_3 = arith.constant 0 : index
      %c1_4 = arith.constant 1 : index
      %c0_5 = arith.constant 0 : index
      %c2_6 = arith.constant 2 : index
      %3 = arith.remui %1, %c2_6 : index
      %c1_7 = arith.constant 1 : index
      %c0_8 = arith.constant 0 : index
      %4 = arith.muli %c0_5, %c1_7 : index
      %5 = arith.addi %c0_8, %4 : index
      %6 = vector.broadcast %5 : index to vector<1x1xindex>
      %7 = arith.addi %cst, %6 : vector<1x1xindex>
      %c1_9 = arith.constant 1 : index
      %c2_10 = arith.constant 2 : index
      %8 = gpu.subgroup_id : index
      %c2_11 = arith.constant 2 : index
      %9 = arith.remui %8, %c2_11 : index
      %10 = arith.divui %8, %c2_11 : index
      %c1_12 = arith.constant 1 : index
      %c0_13 = arith.constant 0 : index
      %c1_14 = arith.constant 1 : index
      %c1_15 = arith.constant 1 : index
      %c0_16 = arith.constant 0 : index
      %c0_17 = arith.constant 0 : index
      %c1_18 = arith.constant 1 : index
      %c0_19 = arith.constant 0 : index
      %c2_20 = arith.constant 2 : index
      %11 = arith.remui %9, %c2_20 : index
      %c1_21 = arith.constant 1 : index
      %12 = arith.subi %c1_9, %c0_19 : index
      %c0_22 = arith.constant 0 : index
      %13 = arith.maxsi %12, %c0_22 : index
      %14 = arith.minsi %13, %c1_21 : index
      %c1_23 = arith.constant 1 : index
      %15 = arith.subi %c2_10, %11 : index
      %c0_24 = arith.constant 0 : index
      %16 = arith.maxsi %15, %c0_24 : index
      %17 = arith.minsi %16, %c1_23 : index
      %18 = vector.create_mask %14, %17 : vector<1x1xi1>
      %19 = xegpu.load %arg0[%7], %18 <{chunk_size = 1 : i64}> : memref<2xi32>, vector<1x1xindex>, vector<1x1xi1> -> vector<1x1xi32>
      %20 = xegpu.create_nd_tdesc %arg1 : memref<1x2xi32> -> !xegpu.tensor_desc<1x1xi32>
      %21 = gpu.subgroup_id : index
      %c2_25 = arith.constant 2 : index
      %22 = arith.remui %21, %c2_25 : index
      %23 = arith.divui %21, %c2_25 : index
      %c1_26 = arith.constant 1 : index
      %c0_27 = arith.constant 0 : index
      %c1_28 = arith.constant 1 : index
      %c1_29 = arith.constant 1 : index
      %c0_30 = arith.constant 0 : index
      %c0_31 = arith.constant 0 : index
      %c1_32 = arith.constant 1 : index
      %c0_33 = arith.constant 0 : index
      %c2_34 = arith.constant 2 : index
      %24 = arith.remui %22, %c2_34 : index
      %c0_35 = arith.constant 0 : index
      %c0_36 = arith.constant 0 : index
      %c0_37 = arith.constant 0 : index
      xegpu.store_nd %19, %20[%c0_35, %24]  : vector<1x1xi32>, !xegpu.tensor_desc<1x1xi32>
      gpu.return
    }
  }
}