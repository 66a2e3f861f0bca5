// RUN: mlir-opt %s --pass-pipeline='builtin.module(gpu.module(xegpu-blocking))'
gpu.module @m {
  gpu.func @k(%arg0: memref<1x1xf32>, %arg1: memref<1x1xf32>) kernel {
    %0 = xegpu.create_nd_tdesc %arg1 : memref<1x1xf32> -> !xegpu.tensor_desc<1x1xf32, #xegpu.layout<inst_data = [1, 1]>>
    %1 = xegpu.load_nd %0[0, 0] <{layout = #xegpu.layout<inst_data = [1, 1]>}> : !xegpu.tensor_desc<1x1xf32, #xegpu.layout<inst_data = [1, 1]>> -> vector<1x1xf32>
    %2 = xegpu.create_nd_tdesc %arg0[0, 0] : memref<1x1xf32> -> !xegpu.tensor_desc<1x1xf32, #xegpu.layout<inst_data = [1, 1]>>
    %c0 = arith.constant 0 : index
    %3 = xegpu.update_nd_offset %2, [%c0, 2] : !xegpu.tensor_desc<1x1xf32, #xegpu.layout<inst_data = [1, 1]>>
    xegpu.store_nd %1, %3 <{layout = #xegpu.layout<inst_data = [1, 1]>}> : vector<1x1xf32>, !xegpu.tensor_desc<1x1xf32, #xegpu.layout<inst_data = [1, 1]>>
    gpu.return
  }
}
