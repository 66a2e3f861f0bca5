// RUN: mlir-opt %s --pass-pipeline='builtin.module(gpu.module(xegpu-wg-to-sg-distribute))'
gpu.module @m {
gpu.func @k(%a0: memref<4x4xf16>, %a1: memref<6x4xf32>, %a2: memref<6x4xf32>) kernel attributes {known_grid_size = array<i32: 2, 1, 1>} {
  %v0 = arith.constant 3 : index
  %v1 = arith.constant 4 : index
  %v2 = gpu.subgroup_id : index
  %v3 = arith.cmpi sge, %v2, %v0 : index
  %v4 = arith.cmpi slt, %v2, %v1 : index
  %v5 = arith.andi %v3, %v4 : i1
  scf.if %v5 {
    %v6 = vector.step {layout_result_0 = #xegpu.slice<#xegpu.layout<sg_layout = [1, 1], sg_data = [4, 1]>, dims = [0]>} : vector<2xindex>
    %v7 = arith.index_cast %v6 {layout_result_0 = #xegpu.slice<#xegpu.layout<sg_layout = [1, 1], sg_data = [4, 1]>, dims = [0]>} : vector<2xindex> to vector<2xi32>
    %v8 = arith.sitofp %v7 {layout_result_0 = #xegpu.slice<#xegpu.layout<sg_layout = [1, 1], sg_data = [4, 1]>, dims = [0]>} : vector<2xi32> to vector<2xf16>
    %v9 = vector.broadcast %v8 {layout_result_0 = #xegpu.layout<sg_layout = [1, 1], sg_data = [4, 1]>} : vector<2xf16> to vector<4x2xf16>
    %v10 = xegpu.create_nd_tdesc %a0 : memref<4x4xf16> -> !xegpu.tensor_desc<2x2xf16, #xegpu.layout<sg_layout = [1, 1], sg_data = [1, 2]>>
    %v11 = gpu.block_id x
    %v12 = xegpu.load_nd %v10[2, %v11] <{layout = #xegpu.layout<sg_layout = [1, 1], sg_data = [1, 2]>}> : !xegpu.tensor_desc<2x2xf16, #xegpu.layout<sg_layout = [1, 1], sg_data = [1, 2]>> -> vector<2x2xf16>
    %v13 = xegpu.create_nd_tdesc %a1 : memref<6x4xf32> -> !xegpu.tensor_desc<4x2xf32, #xegpu.layout<sg_layout = [1, 1], sg_data = [4, 2]>>
    %v14 = xegpu.load_nd %v13[2, 0] <{layout = #xegpu.layout<sg_layout = [1, 1], sg_data = [4, 2]>}> : !xegpu.tensor_desc<4x2xf32, #xegpu.layout<sg_layout = [1, 1], sg_data = [4, 2]>> -> vector<4x2xf32>
    %v15 = xegpu.dpas %v9, %v12, %v14 {layout_a = #xegpu.layout<sg_layout = [1, 1], sg_data = [4, 1]>, layout_b = #xegpu.layout<sg_layout = [1, 1], sg_data = [1, 2]>, layout_cd = #xegpu.layout<sg_layout = [1, 1], sg_data = [4, 2]>} : vector<4x2xf16>, vector<2x2xf16>, vector<4x2xf32> -> vector<4x2xf32>
    %v16 = arith.constant 2 : index
    %v17 = xegpu.create_nd_tdesc %a2[0, %v16] : memref<6x4xf32> -> !xegpu.tensor_desc<4x2xf32, #xegpu.layout<sg_layout = [1, 1], sg_data = [4, 2]>>
    xegpu.store_nd %v15, %v17 <{layout = #xegpu.layout<sg_layout = [1, 1], sg_data = [4, 2]>}> : vector<4x2xf32>, !xegpu.tensor_desc<4x2xf32, #xegpu.layout<sg_layout = [1, 1], sg_data = [4, 2]>>
  } {sg_id_range = #xegpu.range<[3, 4]>}
  gpu.return
}
}
