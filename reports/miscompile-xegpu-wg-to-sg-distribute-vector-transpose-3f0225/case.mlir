// RUN: mlir-opt %s --pass-pipeline='builtin.module(gpu.module(xegpu-wg-to-sg-distribute))'
gpu.module @m {
  gpu.func @k(%arg0: memref<8x12xi8>, %arg1: !xegpu.mem_desc<12x8xi8>) kernel attributes {known_grid_size = array<i32: 2, 1, 1>} {
    %0 = xegpu.create_nd_tdesc %arg0 : memref<8x12xi8> -> !xegpu.tensor_desc<8x12xi8, #xegpu.layout<sg_layout = [2, 2], sg_data = [2, 2], order = [1, 0]>>
    %1 = xegpu.load_nd %0[0, 0] <{layout = #xegpu.layout<sg_layout = [2, 2], sg_data = [2, 2], order = [1, 0]>}> : !xegpu.tensor_desc<8x12xi8, #xegpu.layout<sg_layout = [2, 2], sg_data = [2, 2], order = [1, 0]>> -> vector<8x12xi8>
    %2 = vector.transpose %1, [1, 0] {layout_result_0 = #xegpu.layout<sg_layout = [2, 2], sg_data = [2, 2], order = [0, 1]>} : vector<8x12xi8> to vector<12x8xi8>
    xegpu.store_matrix %2, %arg1[0, 0] <{layout = #xegpu.layout<sg_layout = [2, 2], sg_data = [2, 2], order = [0, 1]>}>: vector<12x8xi8>, !xegpu.mem_desc<12x8xi8>
    gpu.return
  }
}
