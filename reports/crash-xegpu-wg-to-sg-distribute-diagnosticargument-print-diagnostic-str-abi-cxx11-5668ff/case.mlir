// RUN: mlir-opt %s --pass-pipeline='builtin.module(gpu.module(xegpu-wg-to-sg-distribute))'
gpu.module @m {
gpu.func @k(%a0: memref<10x6xi8>, %a1: memref<4x3xi8>, %a2: memref<26xi32>, %a3: memref<26xi32>, %a4: i1, %a5: memref<8xf16>, %a6: memref<5xf16>) kernel {
  %v0 = xegpu.create_nd_tdesc %a0[0, 2] : memref<10x6xi8> -> !xegpu.tensor_desc<8x4xi8, #xegpu.layout<sg_layout = [4, 1], sg_data = [1, 4]>>
  %v1 = xegpu.load_nd %v0 <{layout = #xegpu.layout<sg_layout = [4, 1], sg_data = [1, 4]>}> : !xegpu.tensor_desc<8x4xi8, #xegpu.layout<sg_layout = [4, 1], sg_data = [1, 4]>> -> vector<8x4xi8>
  %v2 = xegpu.create_nd_tdesc %a1 : memref<4x3xi8> -> !xegpu.tensor_desc<4x3xi8, #xegpu.layout<sg_layout = [4, 1], sg_data = [4, 3]>>
  %v3 = arith.constant 0 : index
  %v4 = xegpu.load_nd %v2[%v3, 1] <{layout = #xegpu.layout<sg_layout = [4, 1], sg_data = [4, 3]>}> : !xegpu.tensor_desc<4x3xi8, #xegpu.layout<sg_layout = [4, 1], sg_data = [4, 3]>> -> vector<4x3xi8>
  %v5 = vector.step {layout_result_0 = #xegpu.slice<#xegpu.layout<sg_layout = [4, 1], sg_data = [1, 3]>, dims = [0]>} : vector<3xindex>
  %v6 = vector.broadcast %v5 {layout_result_0 = #xegpu.layout<sg_layout = [4, 1], sg_data = [1, 3]>} : vector<3xindex> to vector<8x3xindex>
  %v7 = arith.index_cast %v6 {layout_result_0 = #xegpu.layout<sg_layout = [4, 1], sg_data = [1, 3]>} : vector<8x3xindex> to vector<8x3xi32>
  %v8 = xegpu.dpas %v1, %v4, %v7 {layout_a = #xegpu.layout<sg_layout = [4, 1], sg_data = [1, 4]>, layout_b = #xegpu.layout<sg_layout = [4, 1], sg_data = [4, 3]>, layout_cd = #xegpu.layout<sg_layout = [4, 1], sg_data = [1, 3]>} : vector<8x4xi8>, vector<4x3xi8>, vector<8x3xi32> -> vector<8x3xi32>
  %v9 = arith.constant {layout_result_0 = #xegpu.layout<sg_layout = [4, 1], sg_data = [1, 3]>} dense<[[0, 8, 16], [1, 9, 17], [2, 10, 18], [3, 11, 19], [4, 12, 20], [5, 13, 21], [6, 14, 22], [7, 15, 23]]> : vector<8x3xindex>
  %v10 = arith.constant 8 : index
  %v11 = arith.constant 3 : index
  %v12 = vector.create_mask %v10, %v11 {layout_result_0 = #xegpu.layout<sg_layout = [4, 1], sg_data = [1, 3]>} : vector<8x3xi1>
  %v13 = xegpu.load %a2[%v9], %v12 <{chunk_size = 1, layout = #xegpu.layout<sg_layout = [4, 1], sg_data = [1, 3]>}> : memref<26xi32>, vector<8x3xindex>, vector<8x3xi1> -> vector<8x3xi32>
  %v14 = arith.shli %v8, %v13 {layout_result_0 = #xegpu.layout<sg_layout = [4, 1], sg_data = [1, 3]>} : vector<8x3xi32>
  %v15 = vector.shape_cast %v14 {layout_result_0 = #xegpu.layout<sg_layout = [4], sg_data = [3]>} : vector<8x3xi32> to vector<24xi32>
  %v16 = xegpu.create_nd_tdesc %a3 : memref<26xi32> -> !xegpu.tensor_desc<24xi32, #xegpu.layout<sg_layout = [4], sg_data = [3]>>
  xegpu.store_nd %v15, %v16 <{layout = #xegpu.layout<sg_layout = [4], sg_data = [3]>}> : vector<24xi32>, !xegpu.tensor_desc<24xi32, #xegpu.layout<sg_layout = [4], sg_data = [3]>>
  %v17 = scf.if %a4 -> (vector<3xf16>) {
    %v18 = arith.constant {layout_result_0 = #xegpu.slice<#xegpu.layout<sg_layout = [1, 4], sg_data = [3, 4]>, dims = [1]>} dense<[0, 2, 4]> : vector<3xindex>
    %v19 = arith.constant 3 : index
    %v20 = vector.create_mask %v19 {layout_result_0 = #xegpu.slice<#xegpu.layout<sg_layout = [1, 4], sg_data = [3, 4]>, dims = [1]>} : vector<3xi1>
    %v21 = xegpu.load %a5[%v18], %v20 <{chunk_size = 1, layout = #xegpu.slice<#xegpu.layout<sg_layout = [1, 4], sg_data = [3, 4]>, dims = [1]>}> : memref<8xf16>, vector<3xindex>, vector<3xi1> -> vector<3xf16>
    scf.yield %v21 : vector<3xf16>
  } else {
    %v22 = arith.constant {layout_result_0 = #xegpu.slice<#xegpu.layout<sg_layout = [1, 4], sg_data = [3, 4]>, dims = [1]>} dense<-1> : vector<3xi32>
    %v23 = arith.sitofp %v22 {layout_result_0 = #xegpu.slice<#xegpu.layout<sg_layout = [1, 4], sg_data = [3, 4]>, dims = [1]>} : vector<3xi32> to vector<3xf16>
    scf.yield %v23 : vector<3xf16>
  } {layout_result_0 = #xegpu.slice<#xegpu.layout<sg_layout = [1, 4], sg_data = [3, 4]>, dims = [1]>}
  %v24 = arith.constant {layout_result_0 = #xegpu.slice<#xegpu.layout<sg_layout = [1, 4], sg_data = [3, 4]>, dims = [1]>} dense<[0, 1, 2]> : vector<3xindex>
  %v25 = arith.constant 3 : index
  %v26 = vector.create_mask %v25 {layout_result_0 = #xegpu.slice<#xegpu.layout<sg_layout = [1, 4], sg_data = [3, 4]>, dims = [1]>} : vector<3xi1>
  xegpu.store %v17, %a6[%v24], %v26 <{chunk_size = 1, layout = #xegpu.slice<#xegpu.layout<sg_layout = [1, 4], sg_data = [3, 4]>, dims = [1]>}> : vector<3xf16>, memref<5xf16>, vector<3xindex>, vector<3xi1>
  gpu.return
}
}
