// RUN: mlir-opt %s --pass-pipeline='builtin.module(gpu.module(xegpu-wg-to-sg-distribute))'
gpu.module @m {
  gpu.func @k(%arg0: memref<4x2xi32>) kernel attributes {known_grid_size = array<i32: 2, 1, 1>} {
    %c1 = arith.constant 1 : index
    %0 = gpu.subgroup_id : index
    %1 = arith.cmpi sge, %0, %c1 : index
    scf.if %1 {
      %2 = vector.step {layout_result_0 = #xegpu.slice<#xegpu.layout<sg_layout = [2, 2], sg_data = [2, 1]>, dims = [1]>} : vector<4xindex>
      %3 = vector.shape_cast %2 {layout_result_0 = #xegpu.layout<sg_layout = [2, 2], sg_data = [2, 1]>} : vector<4xindex> to vector<4x1xindex>
      %4 = vector.broadcast %3 {layout_result_0 = #xegpu.layout<sg_layout = [2, 2], sg_data = [2, 1]>} : vector<4x1xindex> to vector<4x2xindex>
      %5 = arith.index_cast %4 {layout_result_0 = #xegpu.layout<sg_layout = [2, 2], sg_data = [2, 1]>} : vector<4x2xindex> to vector<4x2xi32>
      %6 = xegpu.create_nd_tdesc %arg0 : memref<4x2xi32> -> !xegpu.tensor_desc<4x2xi32, #xegpu.layout<sg_layout = [2, 2], sg_data = [2, 1]>>
      xegpu.store_nd %5, %6[0, 0] <{layout = #xegpu.layout<sg_layout = [2, 2], sg_data = [2, 1]>}> : vector<4x2xi32>, !xegpu.tensor_desc<4x2xi32, #xegpu.layout<sg_layout = [2, 2], sg_data = [2, 1]>>
    } {sg_id_range = #xegpu.range<[1 : i32, 5 : i32]>}
    gpu.return
  }
}
