// RUN: mlir-opt %s --pass-pipeline='builtin.module(gpu.module(xegpu-wg-to-sg-distribute))'
gpu.module @m {
gpu.func @k(%a0: memref<10xi32>, %a1: memref<18xi32>, %a2: memref<4x3xi8>, %a3: memref<4x18xi8>, %a4: i32, %a5: memref<1x16xi32, strided<[17, 1], offset: 1>>) kernel {
  %v0 = arith.constant 2 : index
  %v1 = arith.constant 3 : index
  %v2 = gpu.subgroup_id : index
  %v3 = arith.cmpi sge, %v2, %v0 : index
  %v4 = arith.cmpi slt, %v2, %v1 : index
  %v5 = arith.andi %v3, %v4 : i1
  scf.if %v5 {
    %v6 = arith.constant {layout_result_0 = #xegpu.slice<#xegpu.layout<sg_layout = [1, 1], sg_data = [4, 3], order = [1, 0]>, dims = [1]>} dense<[0, 1, 2, 3, 4, 5, 6, 7]> : vector<8xindex>
    %v7 = arith.constant 8 : index
    %v8 = vector.create_mask %v7 {layout_result_0 = #xegpu.slice<#xegpu.layout<sg_layout = [1, 1], sg_data = [4, 3], order = [1, 0]>, dims = [1]>} : vector<8xi1>
    %v9 = xegpu.load %a0[%v6], %v8 <{chunk_size = 1, layout = #xegpu.slice<#xegpu.layout<sg_layout = [1, 1], sg_data = [4, 3], order = [1, 0]>, dims = [1]>}> : memref<10xi32>, vector<8xindex>, vector<8xi1> -> vector<8xi32>
    %v10 = arith.constant {layout_result_0 = #xegpu.slice<#xegpu.layout<sg_layout = [1, 1], sg_data = [4, 3], order = [1, 0]>, dims = [1]>} dense<[0, 2, 4, 6, 8, 10, 12, 14]> : vector<8xindex>
    %v11 = vector.constant_mask [3] {layout_result_0 = #xegpu.slice<#xegpu.layout<sg_layout = [1, 1], sg_data = [4, 3], order = [1, 0]>, dims = [1]>} : vector<8xi1>
    xegpu.store %v9, %a1[%v10], %v11 <{chunk_size = 1, layout = #xegpu.slice<#xegpu.layout<sg_layout = [1, 1], sg_data = [4, 3], order = [1, 0]>, dims = [1]>}> : vector<8xi32>, memref<18xi32>, vector<8xindex>, vector<8xi1>
  } {sg_id_range = #xegpu.range<[2, 3]>}
  %v12 = arith.constant 0 : index
  %v13 = arith.constant 2 : index
  %v14 = gpu.subgroup_id : index
  %v15 = arith.cmpi sge, %v14, %v12 : index
  %v16 = arith.cmpi slt, %v14, %v13 : index
  %v17 = arith.andi %v15, %v16 : i1
  scf.if %v17 {
    %v18 = xegpu.create_nd_tdesc %a2 : memref<4x3xi8> -> !xegpu.tensor_desc<2x1xi8, #xegpu.layout<sg_layout = [2, 1], sg_data = [2, 1], order = [0, 1]>>
    %v19 = arith.constant 1 : index
    %v20 = xegpu.load_nd %v18[%v19, 1] <{layout = #xegpu.layout<sg_layout = [2, 1], sg_data = [2, 1], order = [0, 1]>}> : !xegpu.tensor_desc<2x1xi8, #xegpu.layout<sg_layout = [2, 1], sg_data = [2, 1], order = [0, 1]>> -> vector<2x1xi8>
    %v21 = vector.transpose %v20, [1, 0] {layout_result_0 = #xegpu.layout<sg_layout = [1, 2], sg_data = [1, 2], order = [1, 0]>} : vector<2x1xi8> to vector<1x2xi8>
    %v22 = xegpu.create_nd_tdesc %a3 : memref<4x18xi8> -> !xegpu.tensor_desc<2x16xi8, #xegpu.layout<sg_layout = [1, 2], sg_data = [2, 4], order = [1, 0]>>
    %v23 = xegpu.load_nd %v22[1, 1] <{layout = #xegpu.layout<sg_layout = [1, 2], sg_data = [2, 4], order = [1, 0]>}> : !xegpu.tensor_desc<2x16xi8, #xegpu.layout<sg_layout = [1, 2], sg_data = [2, 4], order = [1, 0]>> -> vector<2x16xi8>
    %v24 = vector.broadcast %a4 {layout_result_0 = #xegpu.layout<sg_layout = [1, 2], sg_data = [1, 4], order = [1, 0]>} : i32 to vector<1x16xi32>
    %v25 = xegpu.dpas %v21, %v23, %v24 {layout_a = #xegpu.layout<sg_layout = [1, 2], sg_data = [1, 2], order = [1, 0]>, layout_b = #xegpu.layout<sg_layout = [1, 2], sg_data = [2, 4], order = [1, 0]>, layout_cd = #xegpu.layout<sg_layout = [1, 2], sg_data = [1, 4], order = [1, 0]>} : vector<1x2xi8>, vector<2x16xi8>, vector<1x16xi32> -> vector<1x16xi32>
    %v26 = xegpu.create_nd_tdesc %a5 : memref<1x16xi32, strided<[17, 1], offset: 1>> -> !xegpu.tensor_desc<1x16xi32, #xegpu.layout<sg_layout = [1, 2], sg_data = [1, 4], order = [1, 0]>>
    xegpu.store_nd %v25, %v26[1, 1] <{layout = #xegpu.layout<sg_layout = [1, 2], sg_data = [1, 4], order = [1, 0]>}> : vector<1x16xi32>, !xegpu.tensor_desc<1x16xi32, #xegpu.layout<sg_layout = [1, 2], sg_data = [1, 4], order = [1, 0]>>
  } {sg_id_range = #xegpu.range<[0, 2]>}
  gpu.return
}
}
