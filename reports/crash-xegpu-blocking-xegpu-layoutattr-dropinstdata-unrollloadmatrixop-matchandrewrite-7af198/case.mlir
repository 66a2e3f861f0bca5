// RUN: mlir-opt %s --pass-pipeline='builtin.module(gpu.module(xegpu-blocking))'
gpu.module @m {
  gpu.func @k(%arg0: memref<2xf32>, %arg1: !xegpu.mem_desc<2x2xf32>) kernel attributes {known_grid_size = array<i32: 2, 1, 1>} {
    %0 = xegpu.load_matrix %arg1[0, 0] <{layout = #xegpu.slice<#xegpu.layout<inst_data = [1, 2, 1]>, dims = [0]>}>: !xegpu.mem_desc<2x2xf32> -> vector<2x2xf32>
    %1 = vector.step {layout_result_0 = #xegpu.slice<#xegpu.slice<#xegpu.layout<inst_data = [1, 2, 1]>, dims = [0]>, dims = [1]>} : vector<2xindex>
    %2 = vector.shape_cast %1 {layout_result_0 = #xegpu.slice<#xegpu.layout<inst_data = [1, 2, 1]>, dims = [0]>} : vector<2xindex> to vector<2x1xindex>
    %3 = vector.broadcast %2 {layout_result_0 = #xegpu.slice<#xegpu.layout<inst_data = [1, 2, 1]>, dims = [0]>} : vector<2x1xindex> to vector<2x2xindex>
    %cst = arith.constant {layout_result_0 = #xegpu.slice<#xegpu.layout<inst_data = [1, 2, 1]>, dims = [0]>} dense<true> : vector<2x2xi1>
    xegpu.store %0, %arg0[%3], %cst <{chunk_size = 1 : i64, layout = #xegpu.slice<#xegpu.layout<inst_data = [1, 2, 1]>, dims = [0]>}> : vector<2x2xf32>, memref<2xf32>, vector<2x2xindex>, vector<2x2xi1>
    gpu.return
  }
}
