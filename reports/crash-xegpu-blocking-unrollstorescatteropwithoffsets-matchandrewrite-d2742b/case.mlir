// RUN: mlir-opt %s --pass-pipeline='builtin.module(gpu.module(xegpu-blocking))'
gpu.module @m {
  gpu.func @k(%arg0: memref<5xf32>, %arg1: memref<4xf32>) kernel {
    %0 = vector.step {layout_result_0 = #xegpu.slice<#xegpu.layout<inst_data = [1, 1, 1]>, dims = [1, 2]>} : vector<4xindex>
    %1 = vector.shape_cast %0 {layout_result_0 = #xegpu.layout<inst_data = [1, 1, 1]>} : vector<4xindex> to vector<4x1x1xindex>
    %cst = arith.constant {layout_result_0 = #xegpu.layout<inst_data = [1, 1, 1]>} dense<true> : vector<4x1x1xi1>
    %2 = xegpu.load %arg0[%1], %cst <{chunk_size = 1 : i64, layout = #xegpu.layout<inst_data = [1, 1, 1]>}> : memref<5xf32>, vector<4x1x1xindex>, vector<4x1x1xi1> -> vector<4x1x1xf32>
    %3 = vector.broadcast %2 {layout_result_0 = #xegpu.layout<inst_data = [1, 1, 1]>} : vector<4x1x1xf32> to vector<4x1x4xf32>
    %4 = vector.step {layout_result_0 = #xegpu.slice<#xegpu.layout<inst_data = [1, 1]>, dims = [1]>} : vector<4xindex>
    %5 = vector.shape_cast %4 {layout_result_0 = #xegpu.layout<inst_data = [1, 1]>} : vector<4xindex> to vector<4x1xindex>
    %6 = vector.constant_mask [1, 1] {layout_result_0 = #xegpu.layout<inst_data = [1, 1]>} : vector<4x1xi1>
    xegpu.store %3, %arg1[%5], %6 <{chunk_size = 4 : i64, layout = #xegpu.layout<inst_data = [1, 1, 1]>}> : vector<4x1x4xf32>, memref<4xf32>, vector<4x1xindex>, vector<4x1xi1>
    gpu.return
  }
}
