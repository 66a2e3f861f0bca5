// RUN: mlir-opt %s --pass-pipeline='builtin.module(gpu.module(xegpu-wg-to-sg-distribute))'
gpu.module @m {
  gpu.func @k(%arg0: memref<26xi32>, %arg1: memref<24xi32>) kernel {
    %c24 = arith.constant 24 : index
    %0 = vector.step {layout_result_0 = #xegpu.slice<#xegpu.layout<sg_layout = [1, 4], sg_data = [4, 2]>, dims = [0]>} : vector<24xindex>
    %1 = vector.create_mask %c24 {layout_result_0 = #xegpu.slice<#xegpu.layout<sg_layout = [1, 4], sg_data = [4, 2]>, dims = [0]>} : vector<24xi1>
    %2 = xegpu.load %arg1[%0], %1 <{layout = #xegpu.slice<#xegpu.layout<sg_layout = [1, 4], sg_data = [4, 2]>, dims = [0]>}> : memref<24xi32>, vector<24xindex>, vector<24xi1> -> vector<24xi32>
    %cst = arith.constant {layout_result_0 = #xegpu.slice<#xegpu.layout<sg_layout = [1, 4], sg_data = [4, 2]>, dims = [0]>} dense<[0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23]> : vector<24xindex>
    %cst_0 = arith.constant {layout_result_0 = #xegpu.slice<#xegpu.layout<sg_layout = [1, 4], sg_data = [4, 2]>, dims = [0]>} dense<true> : vector<24xi1>
    xegpu.store %2, %arg0[%cst], %cst_0 <{chunk_size = 1 : i64, layout = #xegpu.slice<#xegpu.layout<sg_layout = [1, 4], sg_data = [4, 2]>, dims = [0]>}> : vector<24xi32>, memref<26xi32>, vector<24xindex>, vector<24xi1>
    gpu.return
  }
}
