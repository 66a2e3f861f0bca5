// RUN: mlir-opt %s --pass-pipeline='builtin.module(gpu.module(xegpu-wg-to-sg-distribute))'
gpu.module @m {
  gpu.func @k(%arg0: memref<2xf32>, %arg1: !xegpu.mem_desc<2x2xi32>, %arg2: memref<2xf32>) kernel {
    %0 = xegpu.load_matrix %arg1[0, 0] <{layout = #xegpu.layout<sg_layout = [2, 2], sg_data = [2, 4]>}>: !xegpu.mem_desc<2x2xi32> -> vector<2x2xi32>
    %1 = arith.sitofp %0 {layout_result_0 = #xegpu.layout<sg_layout = [2, 2], sg_data = [0, 4]>} : vector<2x2xi32> to vector<2x2xf32>
    %c0 = arith.constant 0 : index
    %2 = vector.step {layout_result_0 = #xegpu.slice<#xegpu.layout<sg_layout = [2, 2], sg_data = [2, 4]>, dims = [0]>} : vector<2xindex>
    %3 = vector.create_mask %c0 {layout_result_0 = #xegpu.slice<#xegpu.layout<sg_layout = [2, 2], sg_data = [2, 4]>, dims = [0]>} : vector<2xi1>
    %4 = xegpu.load %arg2[%2], %3 <{layout = #xegpu.slice<#xegpu.layout<sg_layout = [2, 2], sg_data = [2, 4]>, dims = [0]>}> : memref<2xf32>, vector<2xindex>, vector<2xi1> -> vector<2xf32>
    %5 = vector.multi_reduction <add>, %1, %4 {layout_result_0 = #xegpu.slice<#xegpu.layout<sg_layout = [2, 2], sg_data = [2, 4]>, dims = [0]>} [0] : vector<2x2xf32> to vector<2xf32>
    %c1 = arith.constant 1 : index
    %6 = vector.step {layout_result_0 = #xegpu.slice<#xegpu.layout<sg_layout = [2, 2], sg_data = [2, 4]>, dims = [0]>} : vector<2xindex>
    %7 = vector.create_mask %c1 {layout_result_0 = #xegpu.slice<#xegpu.layout<sg_layout = [2, 2], sg_data = [2, 4]>, dims = [0]>} : vector<2xi1>
    xegpu.store %5, %arg0[%6], %7 <{layout = #xegpu.slice<#xegpu.layout<sg_layout = [2, 2], sg_data = [2, 4]>, dims = [0]>}> : vector<2xf32>, memref<2xf32>, vector<2xindex>, vector<2xi1>
    gpu.return
  }
}
