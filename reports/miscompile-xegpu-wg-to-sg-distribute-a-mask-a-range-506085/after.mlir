module {
  gpu.module @m {
    gpu.func @k(%arg0: memref<8xf32>, %arg1: memref<8xf32>) kernel {
      %c1 = arith.constant 1 : index
      %0 = gpu.subgroup_id : index
      %1 = arith.cmpi sge, %0, %c1 : index
      scf.if %1 {
        %c0 = arith.constant 0 : index
        %2 = gpu.subgroup_id : index
        %c4 = arith.constant 4 : index
        %3 = arith.remui %2, %c4 : index
        %c4_0 = arith.constant 4 : index
        %4 = arith.muli %3, %c4_0 : index
        %c0_1 = arith.constant 0 : index
        %c8 = arith.constant 8 : index
        %5 = arith.remui %4, %c8 : index
        %6 = vector.step : vector<4xindex>
        %7 = vector.broadcast %5 : index to vector<4xindex>
        %8 = arith.addi %6, %7 : vector<4xindex>
        %9 = gpu.subgroup_id : index
        %c4_2 = arith.constant 4 : index
        %10 = arith.remui %9, %c4_2 : index
        %c4_3 = arith.constant 4 : index
        %11 = arith.muli %10, %c4_3 : index
        %c0_4 = arith.constant 0 : index
        %c8_5 = arith.constant 8 : index
        %12 = arith.remui %11, %c8_5 : index
        %c4_6 = arith.constant 4 : index
        %13 = arith.subi %c0, %12 : index
        %c0_7 = arith.constant 0 : index
        %14 = arith.maxsi %13, %c0_7 : index
        %15 = arith.minsi %14, %c4_6 : index
        %16 = vector.create_mask %15 : vector<4xi1>
        %17 = xegpu.load %arg0[%8], %16 <{chunk_size = 1 : i64}> : memref<8xf32>, vector<4xindex>, vector<4xi1> -> vector<4xf32>
        %c1_8 = arith.constant 1 : index
        %18 = gpu.subgroup_id : index
        %c4_9 = arith.constant 4 : index
        %19 = arith.remui %18, %c4_9 : index
        %c4_10 = arith.constant 4 : index
        %20 = arith.muli %19, %c4_10 : index
        %c0_11 = arith.constant 0 : index
        %c8_12 = arith.constant 8 : index
        %21 = arith.remui %20, %c8_12 : index
        %22 = vector.step : vector<4xindex>
        %23 = vector.broadcast %21 : index to vector<4xindex>
        %24 = arith.addi %22, %23 : vector<4xindex>
        %25 = gpu.subgroup_id : index
        %c4_13 = arith.constant 4 : index
        %26 = arith.remui %25, %c4_13 : index
        %c4_14 = arith.constant 4 : index
        %27 = arith.muli %26, %c4_14 : index
        %c0_15 = arith.constant 0 : index
        %c8_16 = arith.constant 8 : index
        %28 = arith.remui %27, %c8_16 : index
        %c4_17 = arith.constant 4 : index
        %29 = arith.subi %c1_8, %28 : index
        %c0_18 = arith.constant 0 : index
        %30 = arith.maxsi %29, %c0_18 : index
        %31 = arith.minsi %30, %c4_17 : index
        %32 = vector.create_mask %31 : vector<4xi1>
        xegpu.store %17, %arg1[%24], %32 <{chunk_size = 1 : i64}> : vector<4xf32>, memref<8xf32>, vector<4xindex>, vector<4xi1>
      } {sg_id_range = #xegpu.range<[1 : i32, 5 : i32]>}
      gpu.return
    }
  }
}