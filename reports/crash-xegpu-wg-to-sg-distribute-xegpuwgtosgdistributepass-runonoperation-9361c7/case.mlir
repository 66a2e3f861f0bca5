// RUN: mlir-opt %s --pass-pipeline='builtin.module(gpu.module(xegpu-wg-to-sg-distribute))'
gpu.module @m {
  gpu.func @k(%arg0: !xegpu.mem_desc<2x2xi32>, %arg1: !xegpu.mem_desc<2x2xi32>, %arg2: memref<2x2xi8>, %arg3: memref<2x2xi8>) kernel attributes {known_grid_size = array<i32: 2, 1, 1>} {
    %0 = xegpu.create_nd_tdesc %arg3 : memref<2x2xi8> -> !xegpu.tensor_desc<2x2xi8, #xegpu.layout<sg_layout = [1, 1], sg_data = [2, 1]>>
    %1 = xegpu.load_nd %0[0, 0] <{layout = #xegpu.layout<sg_layout = [1, 1], sg_data = [2, 1]>}> : !xegpu.tensor_desc<2x2xi8, #xegpu.layout<sg_layout = [1, 1], sg_data = [2, 1]>> -> vector<2x2xi8>
    %2 = xegpu.create_nd_tdesc %arg2 : memref<2x2xi8> -> !xegpu.tensor_desc<2x2xi8, #xegpu.layout<sg_layout = [1, 1], sg_data = [1, 2]>>
    %3 = xegpu.load_nd %2[0, 0] <{layout = #xegpu.layout<sg_layout = [1, 1], sg_data = [1, 2]>}> : !xegpu.tensor_desc<2x2xi8, #xegpu.layout<sg_layout = [1, 1], sg_data = [1, 2]>> -> vector<2x2xi8>
    %4 = xegpu.load_matrix %arg0[0, 0] <{layout = #xegpu.layout<sg_layout = [1, 1], sg_data = [2, 2]>}>: !xegpu.mem_desc<2x2xi32> -> vector<2x2xi32>
    %5 = xegpu.dpas %1, %3, %4 {layout_a = #xegpu.layout<sg_layout = [1, 1], sg_data = [2, 1]>, layout_b = #xegpu.layout<sg_layout = [1, 1], sg_data = [1, 2]>, layout_cd = #xegpu.layout<sg_layout = [1, 1], sg_data = [2, 2]>} : vector<2x2xi8>, vector<2x2xi8>, vector<2x2xi32> -> vector<2x2xi32>
    xegpu.store_matrix %5, %arg1[0, 0] <{layout = #xegpu.layout<sg_layout = [1, 1], sg_data = [2, 2]>}>: vector<2x2xi32>, !xegpu.mem_desc<2x2xi32>
    gpu.return
  }
}
