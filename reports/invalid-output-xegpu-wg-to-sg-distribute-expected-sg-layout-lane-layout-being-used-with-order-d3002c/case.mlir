// RUN: mlir-opt %s --pass-pipeline='builtin.module(gpu.module(xegpu-wg-to-sg-distribute))'
gpu.module @m {
  gpu.func @k(%arg0: f32, %arg1: memref<1xf32>) kernel {
    %0 = vector.broadcast %arg0 {layout_result_0 = #xegpu.layout<sg_layout = [3, 1, 2], inst_data = [1, 1, 1], order = [2, 0, 1]>} : f32 to vector<12x1x2xf32>
    %1 = vector.step {layout_result_0 = #xegpu.slice<#xegpu.layout<sg_layout = [3, 1, 2], sg_data = [4, 4, 1], inst_data = [1, 1, 1], order = [2, 0, 1]>, dims = [1, 2]>} : vector<12xindex>
    %2 = vector.shape_cast %1 {layout_result_0 = #xegpu.layout<sg_layout = [3, 1, 2], sg_data = [4, 4, 1], inst_data = [1, 1, 1], order = [2, 0, 1]>} : vector<12xindex> to vector<12x1x1xindex>
    %3 = vector.broadcast %2 {layout_result_0 = #xegpu.layout<sg_layout = [3, 1, 2], inst_data = [1, 1, 1], order = [2, 0, 1]>} : vector<12x1x1xindex> to vector<12x1x2xindex>
    %c0 = arith.constant 0 : index
    %c0_0 = arith.constant 0 : index
    %c0_1 = arith.constant 0 : index
    %4 = vector.create_mask %c0, %c0_0, %c0_1 {layout_result_0 = #xegpu.layout<sg_layout = [3, 1, 2], inst_data = [1, 1, 1], order = [2, 0, 1]>} : vector<12x1x2xi1>
    xegpu.store %0, %arg1[%3], %4 <{chunk_size = 1 : i64, layout = #xegpu.layout<sg_layout = [3, 1, 2], inst_data = [1, 1, 1], order = [2, 0, 1]>}> : vector<12x1x2xf32>, memref<1xf32>, vector<12x1x2xindex>, vector<12x1x2xi1>
    gpu.return
  }
}
