// RUN: mlir-opt %s --pass-pipeline='builtin.module(gpu.module(xegpu-wg-to-sg-distribute))'
gpu.module @m {
  gpu.func @k(%arg0: memref<3x4xi8>) kernel {
    %0 = vector.step {layout_result_0 = #xegpu.slice<#xegpu.layout<sg_layout = [1, 2], sg_data = [3, 1]>, dims = [1]>} : vector<3xindex>
    %1 = vector.shape_cast %0 {layout_result_0 = #xegpu.layout<sg_layout = [1, 2], sg_data = [3, 1]>} : vector<3xindex> to vector<3x1xindex>
    %2 = vector.broadcast %1 {layout_result_0 = #xegpu.layout<sg_layout = [1, 2], sg_data = [3, 1]>} : vector<3x1xindex> to vector<3x4xindex>
    %3 = arith.index_cast %2 {layout_result_0 = #xegpu.layout<sg_layout = [1, 2], sg_data = [3, 1]>} : vector<3x4xindex> to vector<3x4xi8>
    %4 = xegpu.create_nd_tdesc %arg0 : memref<3x4xi8> -> !xegpu.tensor_desc<3x4xi8, #xegpu.layout<sg_layout = [1, 2], sg_data = [3, 1]>>
    xegpu.store_nd %3, %4[0, 0] <{layout = #xegpu.layout<sg_layout = [1, 2], sg_data = [3, 1]>}> : vector<3x4xi8>, !xegpu.tensor_desc<3x4xi8, #xegpu.layout<sg_layout = [1, 2], sg_data = [3, 1]>>
    gpu.return
  }
}
