// RUN: mlir-opt %s --pass-pipeline='builtin.module(gpu.module(xegpu-wg-to-sg-distribute))'
gpu.module @m {
  gpu.func @k(%arg0: memref<?x4xf32, strided<[5, 1]>>) kernel {
    %0 = xegpu.create_nd_tdesc %arg0 : memref<?x4xf32, strided<[5, 1]>> -> !xegpu.tensor_desc<2x4xf32, #xegpu.layout<sg_layout = [1, 2], sg_data = [2, 4]>>
    xegpu.prefetch_nd %0 <{layout = #xegpu.layout<sg_layout = [1, 2], sg_data = [2, 4]>}> : !xegpu.tensor_desc<2x4xf32, #xegpu.layout<sg_layout = [1, 2], sg_data = [2, 4]>>
    gpu.return
  }
}
