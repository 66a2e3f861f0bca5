// RUN: mlir-opt %s --pass-pipeline='builtin.module(gpu.module(xegpu-wg-to-sg-distribute))'
gpu.module @m {
  gpu.func @k(%arg0: i32, %arg1: memref<24xi32>) kernel {
    %0 = vector.broadcast %arg0 {layout_result_0 = #xegpu.slice<#xegpu.layout<sg_layout = [1, 3], sg_data = [2, 4]>, dims = [0]>} : i32 to vector<24xi32>
    %c24 = arith.constant 24 : index
    %1 = vector.step {layout_result_0 = #xegpu.slice<#xegpu.layout<sg_layout = [1, 3], sg_data = [2, 4]>, dims = [0]>} : vector<24xindex>
    %2 = vector.create_mask %c24 {layout_result_0 = #xegpu.slice<#xegpu.layout<sg_layout = [1, 3], sg_data = [2, 4]>, dims = [0]>} : vector<24xi1>
    xegpu.store %0, %arg1[%1], %2 <{layout = #xegpu.slice<#xegpu.layout<sg_layout = [1, 3], sg_data = [2, 4]>, dims = [0]>}> : vector<24xi32>, memref<24xi32>, vector<24xindex>, vector<24xi1>
    gpu.return
  }
}
