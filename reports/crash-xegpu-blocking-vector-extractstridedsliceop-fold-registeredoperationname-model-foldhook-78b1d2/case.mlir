// RUN: mlir-opt %s --pass-pipeline='builtin.module(gpu.module(xegpu-blocking))'
gpu.module @m {
  gpu.func @k(%arg0: memref<2x3xf32>, %arg1: !xegpu.mem_desc<3x2xf32>) kernel {
    %0 = xegpu.load_matrix %arg1[0, 0] <{layout = #xegpu.layout<inst_data = [3, 1]>}>: !xegpu.mem_desc<3x2xf32> -> vector<3x2xf32>
    %1 = vector.transpose %0, [1, 0] {layout_result_0 = #xegpu.layout<inst_data = [1, 3]>} : vector<3x2xf32> to vector<2x3xf32>
    %2 = xegpu.create_nd_tdesc %arg0 : memref<2x3xf32> -> !xegpu.tensor_desc<2x3xf32, #xegpu.layout<inst_data = [1, 3]>>
    xegpu.store_nd %1, %2[0, 0] <{layout = #xegpu.layout<inst_data = [1, 3]>}> : vector<2x3xf32>, !xegpu.tensor_desc<2x3xf32, #xegpu.layout<inst_data = [1, 3]>>
    gpu.return
  }
}
