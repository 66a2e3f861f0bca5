module {
  gpu.module @m {
    gpu.func @k(%arg0: memref<1x1xi8>, %arg1: !xegpu.mem_desc<1x6xi8>) kernel {
      %0 = xegpu.create_nd_tdesc %arg0 : memref<1x1xi8> -> !xegpu.tensor_desc<1x3xi8>
      %1 = gpu.subgroup_id : index
      %c2 = arith.constant 2 : index
      %2 = arith.remui %1, %c2 : index
      %3 = arith.divui %1, %c2 : index
      %c1 = arith.constant 1 : index
      %c0 = arith.constant 0 : index
      %c1_0 = arith.constant 1 : index
      %c3 = arith.constant 3 : index
      %4 = arith.muli %2, %c3 : index
      %c0_1 = arith.constant 0 : index
      %c0_2 = arith.constant 0 : index
      %c1_3 = arith.constant 1 : index
      %c0_4 = arith.constant 0 : index
      %c1_5 = arith.constant 1 : index
      %c0_6 = arith.constant 0 : index
      %c0_7 = arith.constant 0 : index
      %c0_8 = arith.constant 0 : index
      %c0_9 = arith.constant 0 : index
      %c0_10 = arith.constant 0 : index
      %5 = xegpu.load_nd %0[%c0_7, %c0_9]  : !xegpu.tensor_desc<1x3xi8> -> vector<1x3xi8>
      %6 = vector.broadcast %5 : vector<1x3xi8> to vector<1x3xi8>
      %7 = gpu.subgroup_id : index
      %c2_11 = arith.constant 2 : index
      %8 = arith.remui %7, %c2_11 : index
      %9 = arith.divui %7, %c2_11 : index
      %c1_12 = arith.constant 1 : index
      %c0_13 = arith.constant 0 : index
      %c1_14 = arith.constant 1 : index
      %c3_15 = arith.constant 3 : index
      %10 = arith.muli %8, %c3_15 : index
      %c0_16 = arith.constant 0 : index
      %c0_17 = arith.constant 0 : index
      %c1_18 = arith.constant 1 : index
      %c0_19 = arith.constant 0 : index
      %c6 = arith.constant 6 : index
      %11 = arith.remui %10, %c6 : index
      %c0_20 = arith.constant 0 : index
      %c0_21 = arith.constant 0 : index
      %c0_22 = arith.constant 0 : index
      xegpu.store_matrix %6, %arg1[%c0_20, %11] : vector<1x3xi8>, !xegpu.mem_desc<1x6xi8>, index, index
      gpu.return
    }
  }
}