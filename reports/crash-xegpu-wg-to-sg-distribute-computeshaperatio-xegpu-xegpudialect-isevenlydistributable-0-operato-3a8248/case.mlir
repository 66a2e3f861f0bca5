// RUN: mlir-opt %s --pass-pipeline='builtin.module(gpu.module(xegpu-wg-to-sg-distribute))'
gpu.module @m {
  gpu.func @k(%arg0: memref<1xf32>, %arg1: memref<2xf32>) kernel {
    %c0 = arith.constant 0 : index
    %0 = vector.step {layout_result_0 = #xegpu.slice<#xegpu.layout<sg_layout = [1, 2], sg_data = [2, 4], inst_data = [2, 1]>, dims = [0]>} : vector<2xindex>
    %1 = vector.create_mask %c0 {layout_result_0 = #xegpu.slice<#xegpu.layout<sg_layout = [1, 2], sg_data = [2, 4], inst_data = [2, 1]>, dims = [0]>} : vector<2xi1>
    %2 = xegpu.load %arg1[%0], %1 <{layout = #xegpu.slice<#xegpu.layout<sg_layout = [1, 2], sg_data = [2, 4], inst_data = [2, 1]>, dims = [0]>}> : memref<2xf32>, vector<2xindex>, vector<2xi1> -> vector<2xf32>
    %3 = vector.broadcast %2 {layout_result_0 = #xegpu.layout<sg_layout = [1, 2], sg_data = [2, 4], inst_data = [2, 0]>} : vector<2xf32> to vector<2x2xf32>
    %cst = arith.constant {layout_result_0 = #xegpu.layout<sg_layout = [1, 2], sg_data = [2, 4], inst_data = [2, 1]>} dense<0> : vector<2x2xindex>
    %cst_0 = arith.constant {layout_result_0 = #xegpu.layout<sg_layout = [1, 2], sg_data = [2, 4], inst_data = [2, 1]>} dense<true> : vector<2x2xi1>
    xegpu.store %3, %arg0[%cst], %cst_0 <{chunk_size = 1 : i64, layout = #xegpu.layout<sg_layout = [1, 2], sg_data = [2, 4], inst_data = [2, 1]>}> : vector<2x2xf32>, memref<1xf32>, vector<2x2xindex>, vector<2x2xi1>
    gpu.return
  }
}
