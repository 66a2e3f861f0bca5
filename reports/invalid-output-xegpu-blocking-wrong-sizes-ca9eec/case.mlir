// RUN: mlir-opt %s --pass-pipeline='builtin.module(gpu.module(xegpu-blocking))'
gpu.module @m {
  gpu.func @k(%arg0: memref<1xf32>, %arg1: memref<1xf32>) kernel {
    %c1 = arith.constant 1 : index
    %0 = vector.step {layout_result_0 = #xegpu.slice<#xegpu.layout<inst_data = [2, 1]>, dims = [0]>} : vector<1xindex>
    %1 = vector.create_mask %c1 {layout_result_0 = #xegpu.slice<#xegpu.layout<inst_data = [2, 1]>, dims = [0]>} : vector<1xi1>
    %2 = xegpu.load %arg0[%0], %1 <{layout = #xegpu.slice<#xegpu.layout<inst_data = [2, 1]>, dims = [0]>}> : memref<1xf32>, vector<1xindex>, vector<1xi1> -> vector<1xf32>
    %c1_0 = arith.constant 1 : index
    %3 = vector.step {layout_result_0 = #xegpu.slice<#xegpu.layout<inst_data = [2, 1]>, dims = [0]>} : vector<1xindex>
    %4 = vector.create_mask %c1_0 {layout_result_0 = #xegpu.slice<#xegpu.layout<inst_data = [2, 1]>, dims = [0]>} : vector<1xi1>
    xegpu.store %2, %arg1[%3], %4 <{layout = #xegpu.slice<#xegpu.layout<inst_data = [2, 1]>, dims = [0]>}> : vector<1xf32>, memref<1xf32>, vector<1xindex>, vector<1xi1>
    gpu.return
  }
}
