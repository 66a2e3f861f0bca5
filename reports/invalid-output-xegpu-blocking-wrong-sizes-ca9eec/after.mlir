"builtin.module"() ({
  "gpu.module"() <{sym_name = "m"}> ({
    "gpu.func"() <{function_type = (memref<1xf32>, memref<1xf32>) -> ()}> ({
    ^bb0(%arg0: memref<1xf32>, %arg1: memref<1xf32>):
      %0 = "arith.constant"() <{value = dense<0.000000e+00> : vector<1xf32>}> : () -> vector<1xf32>
      %1 = "arith.constant"() <{value = 1 : index}> : () -> index
      %2 = "vector.step"() {layout_result_0 = #xegpu.slice<#xegpu.layout<inst_data = [2, 1]>, dims = [0]>} : () -> vector<1xindex>
      %3 = "vector.create_mask"(%1) {layout_result_0 = #xegpu.slice<#xegpu.layout<inst_data = [2, 1]>, dims = [0]>} : (index) -> vector<1xi1>
      %4 = "vector.shape_cast"(%3) : (vector<1xi1>) -> vector<i1>
      %5 = "vector.shape_cast"(%2) : (vector<1xindex>) -> vector<index>
      %6 = "xegpu.load"(%arg0, %5, %4) <{chunk_size = 1 : i64}> : (memref<1xf32>, vector<index>, vector<i1>) -> vector<f32>
      %7 = "vector.insert_strided_slice"(%6, %0) <{offsets = [0], strides = []}> : (vector<f32>, vector<1xf32>) -> vector<1xf32>
      %8 = "vector.step"() {layout_result_0 = #xegpu.slice<#xegpu.layout<inst_data = [2, 1]>, dims = [0]>} : () -> vector<1xindex>
      %9 = "vector.create_mask"(%1) {layout_result_0 = #xegpu.slice<#xegpu.layout<inst_data = [2, 1]>, dims = [0]>} : (index) -> vector<1xi1>
      %10 = "vector.shape_cast"(%9) : (vector<1xi1>) -> vector<i1>
      %11 = "vector.shape_cast"(%8) : (vector<1xindex>) -> vector<index>
      %12 = "vector.shape_cast"(%7) : (vector<1xf32>) -> vector<f32>
      "xegpu.store"(%12, %arg1, %11, %10) <{chunk_size = 1 : i64}> : (vector<f32>, memref<1xf32>, vector<index>, vector<i1>) -> ()
      "gpu.return"() : () -> ()
    }) {gpu.kernel, sym_name = "k", workgroup_attributions = 0 : i64} : () -> ()
  }) : () -> ()
}) : () -> ()