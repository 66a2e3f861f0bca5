// RUN: mlir-opt %s --pass-pipeline='builtin.module(gpu.module(xegpu-wg-to-sg-distribute))'
gpu.module @m {
  gpu.func @k(%arg0: i1, %arg1: memref<3xf32>, %arg2: !xegpu.mem_desc<3x4xf32>, %arg3: memref<3xf32>) kernel attributes {known_grid_size = array<i32: 2, 1, 1>} {
    %0 = scf.if %arg0 -> (vector<3xf32>) {
      %c0 = arith.constant 0 : index
      %3 = vector.step {layout_result_0 = #xegpu.slice<#xegpu.layout<sg_layout = [1, 4], sg_data = [3, 4]>, dims = [1]>} : vector<3xindex>
      %4 = vector.create_mask %c0 {layout_result_0 = #xegpu.slice<#xegpu.layout<sg_layout = [1, 4], sg_data = [3, 4]>, dims = [1]>} : vector<3xi1>
      %5 = xegpu.load %arg3[%3], %4 <{layout = #xegpu.slice<#xegpu.layout<sg_layout = [1, 4], sg_data = [3, 4]>, dims = [1]>}> : memref<3xf32>, vector<3xindex>, vector<3xi1> -> vector<3xf32>
      scf.yield %5 : vector<3xf32>
    } else {
      %c1 = arith.constant 1 : index
      %3 = vector.step {layout_result_0 = #xegpu.slice<#xegpu.layout<sg_layout = [1, 4], sg_data = [3, 4]>, dims = [1]>} : vector<3xindex>
      %4 = vector.create_mask %c1 {layout_result_0 = #xegpu.slice<#xegpu.layout<sg_layout = [1, 4], sg_data = [3, 4]>, dims = [1]>} : vector<3xi1>
      %5 = xegpu.load %arg1[%3], %4 <{layout = #xegpu.slice<#xegpu.layout<sg_layout = [1, 4], sg_data = [3, 4]>, dims = [1]>}> : memref<3xf32>, vector<3xindex>, vector<3xi1> -> vector<3xf32>
      scf.yield %5 : vector<3xf32>
    } {layout_result_0 = #xegpu.slice<#xegpu.layout<sg_layout = [1, 4], sg_data = [3, 4]>, dims = [1]>}
    %1 = vector.shape_cast %0 {layout_result_0 = #xegpu.layout<sg_layout = [1, 4], sg_data = [3, 4]>} : vector<3xf32> to vector<3x1xf32>
    %2 = vector.broadcast %1 {layout_result_0 = #xegpu.layout<sg_layout = [1, 4], sg_data = [3, 4]>} : vector<3x1xf32> to vector<3x4xf32>
    xegpu.store_matrix %2, %arg2[0, 0] <{layout = #xegpu.layout<sg_layout = [1, 4], sg_data = [3, 4]>}>: vector<3x4xf32>, !xegpu.mem_desc<3x4xf32>
    gpu.return
  }
}
