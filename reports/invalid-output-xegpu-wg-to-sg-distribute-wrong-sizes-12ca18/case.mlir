// RUN: mlir-opt %s --pass-pipeline='builtin.module(gpu.module(xegpu-wg-to-sg-distribute))'
gpu.module @m {
  gpu.func @k(%arg0: memref<6xi32>) kernel {
    %cst = arith.constant {layout_result_0 = #xegpu.slice<#xegpu.layout<sg_layout = [3, 1], sg_data = [2, 2]>, dims = [1]>} dense<0> : vector<6xindex>
    %0 = arith.index_cast %cst {layout_result_0 = #xegpu.slice<#xegpu.layout<sg_layout = [3, 1], sg_data = [2, 2]>, dims = [1]>} : vector<6xindex> to vector<6xi32>
    %c0 = arith.constant 0 : index
    %1 = vector.step {layout_result_0 = #xegpu.slice<#xegpu.layout<sg_layout = [3, 1], sg_data = [2, 2]>, dims = [1]>} : vector<6xindex>
    %2 = vector.create_mask %c0 {layout_result_0 = #xegpu.slice<#xegpu.layout<sg_layout = [3, 1], sg_data = [2, 2]>, dims = [1]>} : vector<6xi1>
    xegpu.store %0, %arg0[%1], %2 <{layout = #xegpu.slice<#xegpu.layout<sg_layout = [3, 1], sg_data = [2, 2]>, dims = [1]>}> : vector<6xi32>, memref<6xi32>, vector<6xindex>, vector<6xi1>
    gpu.return
  }
}
