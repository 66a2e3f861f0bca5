// RUN: mlir-opt %s --pass-pipeline='builtin.module(gpu.module(xegpu-wg-to-sg-distribute))'
gpu.module @m {
  gpu.func @k(%arg0: memref<6xf32>, %arg1: f32, %arg2: memref<1xf32>, %arg3: memref<2xf32>, %arg4: !xegpu.mem_desc<2x4xf32>) kernel {
    %c1 = arith.constant 1 : index
    %0 = vector.step {layout_result_0 = #xegpu.slice<#xegpu.layout<sg_layout = [1, 1], sg_data = [2, 1]>, dims = [0]>} : vector<2xindex>
    %1 = vector.create_mask %c1 {layout_result_0 = #xegpu.slice<#xegpu.layout<sg_layout = [1, 1], sg_data = [2, 1]>, dims = [0]>} : vector<2xi1>
    %2 = xegpu.load %arg3[%0], %1 <{layout = #xegpu.slice<#xegpu.layout<sg_layout = [1, 1], sg_data = [2, 1]>, dims = [0]>}> : memref<2xf32>, vector<2xindex>, vector<2xi1> -> vector<2xf32>
    %cst = arith.constant {layout_result_0 = #xegpu.slice<#xegpu.layout<sg_layout = [1, 1], sg_data = [2, 1]>, dims = [0]>} dense<0> : vector<2xindex>
    %3 = vector.constant_mask [1] {layout_result_0 = #xegpu.slice<#xegpu.layout<sg_layout = [1, 1], sg_data = [2, 1]>, dims = [0]>} : vector<2xi1>
    xegpu.store %2, %arg0[%cst], %3 <{chunk_size = 1 : i64, layout = #xegpu.slice<#xegpu.layout<sg_layout = [1, 1], sg_data = [2, 1]>, dims = [0]>}> : vector<2xf32>, memref<6xf32>, vector<2xindex>, vector<2xi1>
    %cst_0 = arith.constant {layout_result_0 = #xegpu.layout<sg_layout = [1, 1], sg_data = [3, 2]>} dense<1.000000e+00> : vector<6x2xf32>
    %4 = xegpu.load_matrix %arg4[0, 0] <{layout = #xegpu.layout<sg_layout = [1, 1], sg_data = [2, 2]>}>: !xegpu.mem_desc<2x4xf32> -> vector<2x4xf32>
    %5 = vector.broadcast %arg1 {layout_result_0 = #xegpu.layout<sg_layout = [1, 1], sg_data = [3, 2]>} : f32 to vector<6x4xf32>
    %6 = xegpu.dpas %cst_0, %4, %5 {layout_a = #xegpu.layout<sg_layout = [1, 1], sg_data = [3, 2]>, layout_b = #xegpu.layout<sg_layout = [1, 1], sg_data = [2, 2]>, layout_cd = #xegpu.layout<sg_layout = [1, 1], sg_data = [3, 2]>} : vector<6x2xf32>, vector<2x4xf32>, vector<6x4xf32> -> vector<6x4xf32>
    %cst_1 = arith.constant {layout_result_0 = #xegpu.layout<sg_layout = [1, 1], sg_data = [3, 2]>} dense<0> : vector<6x4xindex>
    %c0 = arith.constant 0 : index
    %c0_2 = arith.constant 0 : index
    %7 = vector.create_mask %c0, %c0_2 {layout_result_0 = #xegpu.layout<sg_layout = [1, 1], sg_data = [3, 2]>} : vector<6x4xi1>
    xegpu.store %6, %arg2[%cst_1], %7 <{chunk_size = 1 : i64, layout = #xegpu.layout<sg_layout = [1, 1], sg_data = [3, 2]>}> : vector<6x4xf32>, memref<1xf32>, vector<6x4xindex>, vector<6x4xi1>
    gpu.return
  }
}
