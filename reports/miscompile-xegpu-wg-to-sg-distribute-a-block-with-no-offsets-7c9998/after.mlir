module {
  gpu.module @m {
    gpu.func @k(%arg0: memref<1x1xi32>, %arg1: !xegpu.mem_desc<12x3xi32>) kernel {
      %0 = gpu.subgroup_id : index
      %c1 = arith.constant 1 : index
      %c0 = arith.constant 0 : index
      %c2 = arith.constant 2 : index
      %1 = arith.remui %0, %c2 : index
      %c2_0 = arith.constant 2 : index
      %2 = arith.muli %1, %c2_0 : index
      %c3 = arith.constant 3 : index
      %c0_1 = arith.constant 0 : index
      %c0_2 = arith.constant 0 : index
      %c0_3 = arith.constant 0 : index
      %c12 = arith.constant 12 : index
      %3 = arith.remui %2, %c12 : index
      %c3_4 = arith.constant 3 : index
      %c0_5 = arith.constant 0 : index
      %c4 = arith.constant 4 : index
      %c0_6 = arith.constant 0 : index
      %4 = arith.addi %2, %c4 : index
      %c12_7 = arith.constant 12 : index
      %5 = arith.remui %4, %c12_7 : index
      %c3_8 = arith.constant 3 : index
      %c0_9 = arith.constant 0 : index
      %c8 = arith.constant 8 : index
      %c0_10 = arith.constant 0 : index
      %6 = arith.addi %2, %c8 : index
      %c12_11 = arith.constant 12 : index
      %7 = arith.remui %6, %c12_11 : index
      %c3_12 = arith.constant 3 : index
      %c0_13 = arith.constant 0 : index
      %c0_14 = arith.constant 0 : index
      %c0_15 = arith.constant 0 : index
      %c0_16 = arith.constant 0 : index
      %c0_17 = arith.constant 0 : index
      %c0_18 = arith.constant 0 : index
      %c0_19 = arith.constant 0 : index
      %c0_20 = arith.constant 0 : index
      %c0_21 = arith.constant 0 : index
      %c0_22 = arith.constant 0 : index
      %8 = xegpu.load_matrix %arg1[%3, %c0_15] : !xegpu.mem_desc<12x3xi32>, index, index -> vector<2x3xi32>
      %9 = xegpu.load_matrix %arg1[%5, %c0_18] : !xegpu.mem_desc<12x3xi32>, index, index -> vector<2x3xi32>
      %10 = xegpu.load_matrix %arg1[%7, %c0_21] : !xegpu.mem_desc<12x3xi32>, index, index -> vector<2x3xi32>
      %11 = xegpu.create_nd_tdesc %arg0 : memref<1x1xi32> -> !xegpu.tensor_desc<2x3xi32>
      %12 = xegpu.create_nd_tdesc %arg0 : memref<1x1xi32> -> !xegpu.tensor_desc<2x3xi32>
      %13 = xegpu.create_nd_tdesc %arg0 : memref<1x1xi32> -> !xegpu.tensor_desc<2x3xi32>
      xegpu.store_nd %8, %11  : vector<2x3xi32>, !xegpu.tensor_desc<2x3xi32>
      xegpu.store_nd %9, %12  : vector<2x3xi32>, !xegpu.tensor_desc<2x3xi32>
      xegpu.store_nd %10, %13  : vector<2x3xi32>, !xegpu.tensor_desc<2x3xi32>
      gpu.return
    }
  }
}