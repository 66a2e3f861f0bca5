module {
  gpu.module @m {
    gpu.func @k(%arg0: memref<4x2xi32>) kernel attributes {known_grid_size = array<i32: 2, 1, 1>} {
      %c1 = arith.constant 1 : index
      %0 = gpu.subgroup_id : index
      %1 = arith.cmpi sge, %0, %c1 : index
      scf.if %1 {
        %2 = gpu.subgroup_id : index
        %c2 = arith.constant 2 : index
        %3 = arith.remui %2, %c2 : index
        %4 = arith.divui %2, %c2 : index
        %c2_0 = arith.constant 2 : index
        %5 = arith.remui %4, %c2_0 : index
        %c2_1 = arith.constant 2 : index
        %6 = arith.muli %5, %c2_1 : index
        %c0 = arith.constant 0 : index
        %c4 = arith.constant 4 : index
        %7 = arith.remui %6, %c4 : index
        %8 = vector.step : vector<2xindex>
        %9 = vector.broadcast %7 : index to vector<2xindex>
        %10 = arith.addi %8, %9 : vector<2xindex>
        %11 = vector.shape_cast %10 : vector<2xindex> to vector<2x1xindex>
        %12 = vector.broadcast %11 : vector<2x1xindex> to vector<2x1xindex>
        %13 = arith.index_cast %12 : vector<2x1xindex> to vector<2x1xi32>
        %14 = xegpu.create_nd_tdesc %arg0 : memref<4x2xi32> -> !xegpu.tensor_desc<2x1xi32>
        %15 = gpu.subgroup_id : index
        %c1_2 = arith.constant 1 : index
        %16 = index.sub %15, %c1_2
        %c2_3 = arith.constant 2 : index
        %17 = arith.remui %16, %c2_3 : index
        %18 = arith.divui %16, %c2_3 : index
        %c2_4 = arith.constant 2 : index
        %19 = arith.remui %18, %c2_4 : index
        %c2_5 = arith.constant 2 : index
        %20 = arith.muli %19, %c2_5 : index
        %c1_6 = arith.constant 1 : index
        %c0_7 = arith.constant 0 : index
        %c0_8 = arith.constant 0 : index
        %c4_9 = arith.constant 4 : index
        %21 = arith.remui %20, %c4_9 : index
        %c2_10 = arith.constant 2 : index
        %22 = arith.remui %17, %c2_10 : index
        %c0_11 = arith.constant 0 : index
        %c0_12 = arith.constant 0 : index
        xegpu.store_nd %13, %14[%21, %22]  : vector<2x1xi32>, !xegpu.tensor_desc<2x1xi32>
      } {sg_id_range = #xegpu.range<[1 : i32, 5 : i32]>}
      gpu.return
    }
  }
}