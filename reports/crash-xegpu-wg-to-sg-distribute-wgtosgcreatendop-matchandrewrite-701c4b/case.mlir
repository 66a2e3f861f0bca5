// RUN: mlir-opt %s --pass-pipeline='builtin.module(gpu.module(xegpu-wg-to-sg-distribute))'
gpu.module @m {
  gpu.func @k(%arg0: memref<?x1xf32>, %arg1: memref<1x6xf32>) kernel {
    %0 = xegpu.create_nd_tdesc %arg1 : memref<1x6xf32> -> !xegpu.tensor_desc<1x6xf32, #xegpu.layout<sg_layout = [1, 2], sg_data = [1, 3]>>
    %1 = xegpu.load_nd %0[0, 0] <{layout = #xegpu.layout<sg_layout = [1, 2], sg_data = [1, 3]>}> : !xegpu.tensor_desc<1x6xf32, #xegpu.layout<sg_layout = [1, 2], sg_data = [1, 3]>> -> vector<1x6xf32>
    %2 = xegpu.create_nd_tdesc %arg0[0, 2] : memref<?x1xf32> -> !xegpu.tensor_desc<1x6xf32, #xegpu.layout<sg_layout = [1, 2], sg_data = [1, 3]>>
    xegpu.store_nd %1, %2 <{layout = #xegpu.layout<sg_layout = [1, 2], sg_data = [1, 3]>}> : vector<1x6xf32>, !xegpu.tensor_desc<1x6xf32, #xegpu.layout<sg_layout = [1, 2], sg_data = [1, 3]>>
    gpu.return
  }
}
