module {
  gpu.module @m {
    gpu.func @k(%arg0: i32, %arg1: memref<24xi32>) kernel {
      %0 = vector.broadcast %arg0 : i32 to vector<4xi32>
      %c24 = arith.constant 24 : index
      %1 = gpu.subgroup_id : index
      %c3 = arith.constant 3 : index
      %2 = arith.remui %1, %c3 : index
      %3 = arith.divui %1, %c3 : index
      %c1 = arith.constant 1 : index
      %c0 = arith.constant 0 : index
      %c4 = arith.constant 4 : index
      %4 = arith.muli %2, %c4 : index
      %c0_0 = arith.constant 0 : index
      %c24_1 = arith.constant 24 : index
      %5 = arith.remui %4, %c24_1 : index
      %c12 = arith.constant 12 : index
      %6 = arith.addi %4, %c12 : index
      %c24_2 = arith.constant 24 : index
      %7 = arith.remui %6, %c24_2 : index
      %8 = vector.step : vector<4xindex>
      %9 = vector.broadcast %5 : index to vector<4xindex>
      %10 = arith.addi %8, %9 : vector<4xindex>
      %11 = vector.broadcast %7 : index to vector<4xindex>
      %12 = arith.addi %8, %11 : vector<4xindex>
      %13 = gpu.subgroup_id : index
      %c3_3 = arith.constant 3 : index
      %14 = arith.remui %13, %c3_3 : index
      %15 = arith.divui %13, %c3_3 : index
      %c1_4 = arith.constant 1 : index
      %c0_5 = arith.constant 0 : index
      %c4_6 = arith.constant 4 : index
      %16 = arith.muli %14, %c4_6 : index
      %c0_7 = arith.constant 0 : index
      %c24_8 = arith.constant 24 : index
      %17 = arith.remui %16, %c24_8 : index
      %c12_9 = arith.constant 12 : index
      %18 = arith.addi %16, %c12_9 : index
      %c24_10 = arith.constant 24 : index
      %19 = arith.remui %18, %c24_10 : index
      %c4_11 = arith.constant 4 : index
      %20 = arith.subi %c24, %17 : index
      %c0_12 = arith.constant 0 : index
      %21 = arith.maxsi %20, %c0_12 : index
      %22 = arith.minsi %21, %c4_11 : index
      %23 = vector.create_mask %22 : vector<4xi1>
      %c4_13 = arith.constant 4 : index
      %24 = arith.subi %c24, %19 : index
      %c0_14 = arith.constant 0 : index
      %25 = arith.maxsi %24, %c0_14 : index
      %26 = arith.minsi %25, %c4_13 : index
      %27 = vector.create_mask %26 : vector<4xi1>
      xegpu.store %0, %arg1[%10], %23 <{chunk_size = 1 : i64}> : vector<4xi32>, memref<24xi32>, vector<4xindex>, vector<4xi1>
      gpu.return
    }
  }
}