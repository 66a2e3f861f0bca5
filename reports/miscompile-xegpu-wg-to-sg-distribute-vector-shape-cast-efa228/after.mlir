module {
  gpu.module @m {
    gpu.func @k(%arg0: memref<3x4xi8>) kernel {
      %0 = gpu.subgroup_id : index
      %c2 = arith.constant 2 : index
      %1 = arith.remui %0, %c2 : index
      %2 = arith.divui %0, %c2 : index
      %c1 = arith.constant 1 : index
      %c0 = arith.constant 0 : index
      %c3 = arith.constant 3 : index
      %c0_0 = arith.constant 0 : index
      %c0_1 = arith.constant 0 : index
      %c3_2 = arith.constant 3 : index
      %c0_3 = arith.constant 0 : index
      %3 = vector.step : vector<3xindex>
      %4 = vector.broadcast %c0_3 : index to vector<3xindex>
      %5 = arith.addi %3, %4 : vector<3xindex>
      %6 = vector.shape_cast %5 : vector<3xindex> to vector<3x1xindex>
      %7 = vector.broadcast %6 : vector<3x1xindex> to vector<3x1xindex>
      %8 = arith.index_cast %7 : vector<3x1xindex> to vector<3x1xi8>
      %9 = xegpu.create_nd_tdesc %arg0 : memref<3x4xi8> -> !xegpu.tensor_desc<3x1xi8>
      %10 = xegpu.create_nd_tdesc %arg0 : memref<3x4xi8> -> !xegpu.tensor_desc<3x1xi8>
      %11 = gpu.subgroup_id : index
      %c2_4 = arith.constant 2 : index
      %12 = arith.remui %11, %c2_4 : index
      %13 = arith.divui %11, %c2_4 : index
      %c1_5 = arith.constant 1 : index
      %c0_6 = arith.constant 0 : index
      %c3_7 = arith.constant 3 : index
      %c0_8 = arith.constant 0 : index
      %c1_9 = arith.constant 1 : index
      %c0_10 = arith.constant 0 : index
      %c0_11 = arith.constant 0 : index
      %c3_12 = arith.constant 3 : index
      %c0_13 = arith.constant 0 : index
      %c4 = arith.constant 4 : index
      %14 = arith.remui %12, %c4 : index
      %c0_14 = arith.constant 0 : index
      %c2_15 = arith.constant 2 : index
      %15 = arith.addi %12, %c2_15 : index
      %c3_16 = arith.constant 3 : index
      %c0_17 = arith.constant 0 : index
      %c4_18 = arith.constant 4 : index
      %16 = arith.remui %15, %c4_18 : index
      %c0_19 = arith.constant 0 : index
      %c0_20 = arith.constant 0 : index
      %c0_21 = arith.constant 0 : index
      %c0_22 = arith.constant 0 : index
      %c0_23 = arith.constant 0 : index
      %c0_24 = arith.constant 0 : index
      xegpu.store_nd %8, %9[%c0_19, %14]  : vector<3x1xi8>, !xegpu.tensor_desc<3x1xi8>
      gpu.return
    }
  }
}