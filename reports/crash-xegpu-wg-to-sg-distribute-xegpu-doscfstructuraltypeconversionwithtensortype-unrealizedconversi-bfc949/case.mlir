// RUN: mlir-opt %s --pass-pipeline='builtin.module(gpu.module(xegpu-wg-to-sg-distribute))'
gpu.module @m {
  gpu.func @k(%arg0: memref<50xf16>, %arg1: memref<24x4xf32, strided<[5, 1]>>, %arg2: !xegpu.mem_desc<8x14xf32, #xegpu.mem_layout<block = [2, 2]>>, %arg3: memref<6x12xf32>, %arg4: !xegpu.mem_desc<2x4xf16>, %arg5: !xegpu.mem_desc<24x4xf32>) kernel {
    %c2 = arith.constant 2 : index
    %c6 = arith.constant 6 : index
    %0 = gpu.subgroup_id : index
    %1 = arith.cmpi sge, %0, %c2 : index
    %2 = arith.cmpi slt, %0, %c6 : index
    %3 = arith.andi %1, %2 : i1
    scf.if %3 {
      %cst = arith.constant {layout_result_0 = #xegpu.slice<#xegpu.layout<sg_layout = [2, 2, 1], sg_data = [4, 1, 2], inst_data = [4, 1, 2]>, dims = [1]>} dense<-1.000000e+00> : vector<24x2xf16>
      %4 = vector.shape_cast %cst {layout_result_0 = #xegpu.layout<sg_layout = [2, 2, 1], sg_data = [4, 1, 2], inst_data = [4, 1, 2]>} : vector<24x2xf16> to vector<24x1x2xf16>
      %5 = vector.shape_cast %4 {layout_result_0 = #xegpu.layout<sg_layout = [2, 2], sg_data = [4, 2], inst_data = [4, 1]>} : vector<24x1x2xf16> to vector<24x2xf16>
      %c0 = arith.constant 0 : index
      %c3 = arith.constant 3 : index
      %c1 = arith.constant 1 : index
      %6 = scf.for %arg6 = %c0 to %c3 step %c1 iter_args(%arg7 = %5) -> (vector<24x2xf16>) {
        %cst_0 = arith.constant {layout_result_0 = #xegpu.layout<sg_layout = [2, 2], sg_data = [4, 2], inst_data = [4, 1]>} dense<[[0, 1], [2, 3], [4, 5], [6, 7], [8, 9], [10, 11], [12, 13], [14, 15], [16, 17], [18, 19], [20, 21], [22, 23], [24, 25], [26, 27], [28, 29], [30, 31], [32, 33], [34, 35], [36, 37], [38, 39], [40, 41], [42, 43], [44, 45], [46, 47]]> : vector<24x2xindex>
        %cst_1 = arith.constant {layout_result_0 = #xegpu.layout<sg_layout = [2, 2], sg_data = [4, 2], inst_data = [4, 1]>} dense<true> : vector<24x2xi1>
        %13 = xegpu.load %arg0[%cst_0], %cst_1 <{chunk_size = 1 : i64, layout = #xegpu.layout<sg_layout = [2, 2], sg_data = [4, 2], inst_data = [4, 1]>}> : memref<50xf16>, vector<24x2xindex>, vector<24x2xi1> -> vector<24x2xf16>
        %14 = arith.minnumf %arg7, %13 {layout_result_0 = #xegpu.layout<sg_layout = [2, 2], sg_data = [4, 2], inst_data = [4, 1]>} : vector<24x2xf16>
        scf.yield %14 : vector<24x2xf16>
      } {layout_result_0 = #xegpu.layout<sg_layout = [2, 2], sg_data = [4, 2], inst_data = [4, 1]>}
      %7 = xegpu.load_matrix %arg4[0, 0] <{layout = #xegpu.layout<sg_layout = [2, 2], sg_data = [2, 2], inst_data = [1, 2]>}>: !xegpu.mem_desc<2x4xf16> -> vector<2x4xf16>
      %8 = xegpu.load_matrix %arg5[0, 0] <{layout = #xegpu.layout<sg_layout = [2, 2], sg_data = [4, 2], inst_data = [4, 2]>}>: !xegpu.mem_desc<24x4xf32> -> vector<24x4xf32>
      %9 = xegpu.dpas %6, %7, %8 {layout_a = #xegpu.layout<sg_layout = [2, 2], sg_data = [4, 2], inst_data = [4, 1]>, layout_b = #xegpu.layout<sg_layout = [2, 2], sg_data = [2, 2], inst_data = [1, 2]>, layout_cd = #xegpu.layout<sg_layout = [2, 2], sg_data = [4, 2], inst_data = [4, 2]>} : vector<24x2xf16>, vector<2x4xf16>, vector<24x4xf32> -> vector<24x4xf32>
      %10 = xegpu.create_nd_tdesc %arg1 : memref<24x4xf32, strided<[5, 1]>> -> !xegpu.tensor_desc<24x4xf32, #xegpu.layout<sg_layout = [2, 2], sg_data = [4, 2], inst_data = [4, 2]>>
      xegpu.store_nd %9, %10[1, 1] <{layout = #xegpu.layout<sg_layout = [2, 2], sg_data = [4, 2], inst_data = [4, 2]>}> : vector<24x4xf32>, !xegpu.tensor_desc<24x4xf32, #xegpu.layout<sg_layout = [2, 2], sg_data = [4, 2], inst_data = [4, 2]>>
      %11 = xegpu.create_nd_tdesc %arg3 : memref<6x12xf32> -> !xegpu.tensor_desc<6x12xf32, #xegpu.layout<sg_layout = [1, 4], sg_data = [2, 1], inst_data = [2, 1]>>
      %12 = xegpu.load_nd %11[0, 0] <{layout = #xegpu.layout<sg_layout = [1, 4], sg_data = [2, 1], inst_data = [2, 1]>}> : !xegpu.tensor_desc<6x12xf32, #xegpu.layout<sg_layout = [1, 4], sg_data = [2, 1], inst_data = [2, 1]>> -> vector<6x12xf32>
      xegpu.store_matrix %12, %arg2[0, 1] <{layout = #xegpu.layout<sg_layout = [1, 4], sg_data = [2, 1], inst_data = [2, 1]>}>: vector<6x12xf32>, !xegpu.mem_desc<8x14xf32, #xegpu.mem_layout<block = [2, 2]>>
    } {sg_id_range = #xegpu.range<[2 : i64, 6 : i64]>}
    gpu.return
  }
}
