// RUN: mlir-opt %s --pass-pipeline='builtin.module(gpu.module(xegpu-wg-to-sg-distribute))'
gpu.module @m {
  gpu.func @k(%arg0: memref<8xi8>, %arg1: !xegpu.mem_desc<1x8xi8>, %arg2: memref<8xi8>) kernel attributes {known_grid_size = array<i32: 2, 1, 1>} {
    %0 = xegpu.load_matrix %arg1[0, 0] <{layout = #xegpu.layout<sg_layout = [1, 2], sg_data = [1, 2]>}>: !xegpu.mem_desc<1x8xi8> -> vector<1x8xi8>
    %c8 = arith.constant 8 : index
    %1 = vector.step {layout_result_0 = #xegpu.slice<#xegpu.layout<sg_layout = [1, 2], sg_data = [1, 2]>, dims = [0]>} : vector<8xindex>
    %2 = vector.create_mask %c8 {layout_result_0 = #xegpu.slice<#xegpu.layout<sg_layout = [1, 2], sg_data = [1, 2]>, dims = [0]>} : vector<8xi1>
    %3 = xegpu.load %arg2[%1], %2 <{layout = #xegpu.slice<#xegpu.layout<sg_layout = [1, 2], sg_data = [1, 2]>, dims = [0]>}> : memref<8xi8>, vector<8xindex>, vector<8xi1> -> vector<8xi8>
    %4 = vector.multi_reduction <add>, %0, %3 {layout_result_0 = #xegpu.slice<#xegpu.layout<sg_layout = [1, 2], sg_data = [1, 2]>, dims = [0]>} [0] : vector<1x8xi8> to vector<8xi8>
    %c8_0 = arith.constant 8 : index
    %5 = vector.step {layout_result_0 = #xegpu.slice<#xegpu.layout<sg_layout = [1, 2], sg_data = [1, 2]>, dims = [0]>} : vector<8xindex>
    %6 = vector.create_mask %c8_0 {layout_result_0 = #xegpu.slice<#xegpu.layout<sg_layout = [1, 2], sg_data = [1, 2]>, dims = [0]>} : vector<8xi1>
    xegpu.store %4, %arg0[%5], %6 <{layout = #xegpu.slice<#xegpu.layout<sg_layout = [1, 2], sg_data = [1, 2]>, dims = [0]>}> : vector<8xi8>, memref<8xi8>, vector<8xindex>, vector<8xi1>
    gpu.return
  }
}
