// RUN: mlir-opt %s --pass-pipeline='builtin.module(gpu.module(xegpu-blocking))'
gpu.module @m {
  gpu.func @k(%arg0: memref<6xf32>, %arg1: memref<1x4xf32>) kernel {
    %cst = arith.constant {layout_result_0 = #xegpu.layout<inst_data = [1]>} dense<0> : vector<1xindex>
    %c1 = arith.constant 1 : index
    %0 = vector.create_mask %c1 {layout_result_0 = #xegpu.layout<inst_data = [1]>} : vector<1xi1>
    %1 = xegpu.load %arg0[%cst], %0 <{chunk_size = 4 : i64, layout = #xegpu.layout<inst_data = [2, 4]>}> : memref<6xf32>, vector<1xindex>, vector<1xi1> -> vector<1x4xf32>
    %2 = xegpu.create_nd_tdesc %arg1 : memref<1x4xf32> -> !xegpu.tensor_desc<1x4xf32, #xegpu.layout<inst_data = [1, 4]>>
    xegpu.store_nd %1, %2[0, 0] <{layout = #xegpu.layout<inst_data = [1, 4]>}> : vector<1x4xf32>, !xegpu.tensor_desc<1x4xf32, #xegpu.layout<inst_data = [1, 4]>>
    gpu.return
  }
}
