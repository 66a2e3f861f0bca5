module {
  gpu.module @m {
    gpu.func @k(%arg0: memref<8xi32>, %arg1: memref<4xi32>) kernel attributes {known_grid_size = array<i32: 2, 1, 1>} {
      %0 = gpu.subgroup_id : index
      %c2 = arith.constant 2 : index
      %1 = arith.remui %0, %c2 : index
      %c2_0 = arith.constant 2 : index
      %2 = arith.muli %1, %c2_0 : index
      %c0 = arith.constant 0 : index
      %c4 = arith.constant 4 : index
      %3 = arith.remui %2, %c4 : index
      %c0_1 = arith.constant 0 : index
      %4 = xegpu.create_nd_tdesc %arg0[%3] : memref<8xi32> -> !xegpu.tensor_desc<2xi32>
      %block_id_x = gpu.block_id  x
      %5 = gpu.subgroup_id : index
      %c2_2 = arith.constant 2 : index
      %6 = arith.remui %5, %c2_2 : index
      %c2_3 = arith.constant 2 : index
      %7 = arith.muli %6, %c2_3 : index
      %c0_4 = arith.constant 0 : index
      %c4_5 = arith.constant 4 : index
      %8 = arith.remui %7, %c4_5 : index
      %9 = arith.addi %8, %block_id_x : index
      %10 = xegpu.load_nd %4[%9]  : !xegpu.tensor_desc<2xi32> -> vector<2xi32>
      %11 = xegpu.create_nd_tdesc %arg1 : memref<4xi32> -> !xegpu.tensor_desc<2xi32>
      %12 = gpu.subgroup_id : index
      %c2_6 = arith.constant 2 : index
      %13 = arith.remui %12, %c2_6 : index
      %c2_7 = arith.constant 2 : index
      %14 = arith.muli %13, %c2_7 : index
      %c0_8 = arith.constant 0 : index
      %c4_9 = arith.constant 4 : index
      %15 = arith.remui %14, %c4_9 : index
      %c0_10 = arith.constant 0 : index
      xegpu.store_nd %10, %11[%15]  : vector<2xi32>, !xegpu.tensor_desc<2xi32>
      gpu.return
    }
  }
}