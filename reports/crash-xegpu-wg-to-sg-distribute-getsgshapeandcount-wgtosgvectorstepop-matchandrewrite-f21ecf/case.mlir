// RUN: mlir-opt %s --pass-pipeline='builtin.module(gpu.module(xegpu-wg-to-sg-distribute))'
gpu.module @m {
  gpu.func @k(%arg0: memref<1xi32>, %arg1: memref<2xi32>) kernel {
    %0 = vector.step {layout_result_0 = #xegpu.slice<#xegpu.layout<sg_layout = [4, 2], sg_data = [0, 3]>, dims = [1]>} : vector<2xindex>
    %c0 = arith.constant 0 : index
    %1 = vector.create_mask %c0 {layout_result_0 = #xegpu.slice<#xegpu.layout<sg_layout = [4, 2], sg_data = [2, 3]>, dims = [1]>} : vector<2xi1>
    %2 = xegpu.load %arg0[%0], %1 <{chunk_size = 1 : i64, layout = #xegpu.slice<#xegpu.layout<sg_layout = [4, 2], sg_data = [2, 3]>, dims = [1]>}> : memref<1xi32>, vector<2xindex>, vector<2xi1> -> vector<2xi32>
    %c1 = arith.constant 1 : index
    %3 = vector.step {layout_result_0 = #xegpu.slice<#xegpu.layout<sg_layout = [4, 2], sg_data = [2, 3]>, dims = [1]>} : vector<2xindex>
    %4 = vector.create_mask %c1 {layout_result_0 = #xegpu.slice<#xegpu.layout<sg_layout = [4, 2], sg_data = [2, 3]>, dims = [1]>} : vector<2xi1>
    xegpu.store %2, %arg1[%3], %4 <{layout = #xegpu.slice<#xegpu.layout<sg_layout = [4, 2], sg_data = [2, 3]>, dims = [1]>}> : vector<2xi32>, memref<2xi32>, vector<2xindex>, vector<2xi1>
    gpu.return
  }
}
