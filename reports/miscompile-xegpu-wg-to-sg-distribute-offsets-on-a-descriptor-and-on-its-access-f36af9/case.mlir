// RUN: mlir-opt %s --pass-pipeline='builtin.module(gpu.module(xegpu-wg-to-sg-distribute))'
gpu.module @m {
  gpu.func @k(%arg0: memref<8xi32>, %arg1: memref<4xi32>) kernel attributes {known_grid_size = array<i32: 2, 1, 1>} {
    %0 = xegpu.create_nd_tdesc %arg0[0] : memref<8xi32> -> !xegpu.tensor_desc<4xi32, #xegpu.layout<sg_layout = [2], sg_data = [2]>>
    %block_id_x = gpu.block_id  x
    %1 = xegpu.load_nd %0[%block_id_x] <{layout = #xegpu.layout<sg_layout = [2], sg_data = [2]>}> : !xegpu.tensor_desc<4xi32, #xegpu.layout<sg_layout = [2], sg_data = [2]>> -> vector<4xi32>
    %2 = xegpu.create_nd_tdesc %arg1 : memref<4xi32> -> !xegpu.tensor_desc<4xi32, #xegpu.layout<sg_layout = [2], sg_data = [2]>>
    xegpu.store_nd %1, %2[0] <{layout = #xegpu.layout<sg_layout = [2], sg_data = [2]>}> : vector<4xi32>, !xegpu.tensor_desc<4xi32, #xegpu.layout<sg_layout = [2], sg_data = [2]>>
    gpu.return
  }
}
