"builtin.module"() ({
  "gpu.module"() <{sym_name = "m"}> ({
    "gpu.func"() <{function_type = (i1, memref<3xf32>, memref<3xf32>, memref<3xf32>) -> ()}> ({
    ^bb0(%arg0: i1, %arg1: memref<3xf32>, %arg2: memref<3xf32>, %arg3: memref<3xf32>):
      %0 = "arith.constant"() <{value = dense<0.000000e+00> : vector<3xf32>}> : () -> vector<3xf32>
      %1 = "arith.constant"() <{value = 2 : index}> : () -> index
      %2 = "arith.constant"() <{value = 1 : index}> : () -> index
      %3 = "arith.constant"() <{value = 0 : index}> : () -> index
      %4:3 = "scf.if"(%arg0) ({
        %39 = "vector.step"() {layout_result_0 = #xegpu.slice<#xegpu.layout<inst_data = [1, 3]>, dims = [0]>} : () -> vector<3xindex>
        %40 = "vector.create_mask"(%3) {layout_result_0 = #xegpu.slice<#xegpu.layout<inst_data = [1, 3]>, dims = [0]>} : (index) -> vector<3xi1>
        %41 = "xegpu.load"(%arg2, %39, %40) <{layout = #xegpu.slice<#xegpu.layout<inst_data = [1, 3]>, dims = [0]>}> {layout_operand_1 = #xegpu.slice<#xegpu.layout<inst_data = [1, 3]>, dims = [0]>, layout_operand_2 = #xegpu.slice<#xegpu.layout<inst_data = [1, 3]>, dims = [0]>} : (memref<3xf32>, vector<3xindex>, vector<3xi1>) -> vector<3xf32>
        "scf.yield"(%41) : (vector<3xf32>) -> ()
      }, {
        %29 = "xegpu.create_nd_tdesc"(%arg3) <{const_offsets = array<i64>, operandSegmentSizes = array<i32: 1, 0, 0, 0>}> : (memref<3xf32>) -> !xegpu.tensor_desc<1xf32>
        %30 = "xegpu.load_nd"(%29, %3) <{const_offsets = array<i64: -9223372036854775808>}> : (!xegpu.tensor_desc<1xf32>, index) -> vector<1xf32>
        %31 = "xegpu.load_nd"(%29, %2) <{const_offsets = array<i64: -9223372036854775808>}> : (!xegpu.tensor_desc<1xf32>, index) -> vector<1xf32>
        %32 = "xegpu.load_nd"(%29, %1) <{const_offsets = array<i64: -9223372036854775808>}> : (!xegpu.tensor_desc<1xf32>, index) -> vector<1xf32>
        %33 = "vector.insert_strided_slice"(%30, %0) <{offsets = [0], strides = [1]}> : (vector<1xf32>, vector<3xf32>) -> vector<3xf32>
        %34 = "vector.insert_strided_slice"(%31, %33) <{offsets = [1], strides = [1]}> : (vector<1xf32>, vector<3xf32>) -> vector<3xf32>
        %35 = "vector.insert_strided_slice"(%32, %34) <{offsets = [2], strides = [1]}> : (vector<1xf32>, vector<3xf32>) -> vector<3xf32>
        %36 = "vector.extract_strided_slice"(%35) <{offsets = [0], sizes = [1], strides = [1]}> : (vector<3xf32>) -> vector<1xf32>
        %37 = "vector.extract_strided_slice"(%35) <{offsets = [1], sizes = [1], strides = [1]}> : (vector<3xf32>) -> vector<1xf32>
        %38 = "vector.extract_strided_slice"(%35) <{offsets = [2], sizes = [1], strides = [1]}> : (vector<3xf32>) -> vector<1xf32>
        "scf.yield"(%36, %37, %38) : (vector<1xf32>, vector<1xf32>, vector<1xf32>) -> ()
      }) : (i1) -> (vector<1xf32>, vector<1xf32>, vector<1xf32>)
      %5 = "arith.constant"() <{value = dense<0.000000e+00> : vector<3xf32>}> : () -> vector<3xf32>
      %6 = "vector.insert_strided_slice"(%4#0, %5) <{offsets = [0], strides = [1]}> : (vector<1xf32>, vector<3xf32>) -> vector<3xf32>
      %7 = "vector.insert_strided_slice"(%4#1, %6) <{offsets = [1], strides = [1]}> : (vector<1xf32>, vector<3xf32>) -> vector<3xf32>
      %8 = "vector.insert_strided_slice"(%4#2, %7) <{offsets = [2], strides = [1]}> : (vector<1xf32>, vector<3xf32>) -> vector<3xf32>
      %9 = "vector.step"() : () -> vector<3xindex>
      %10 = "vector.create_mask"(%3) : (index) -> vector<3xi1>
      %11 = "vector.extract_strided_slice"(%10) <{offsets = [0], sizes = [1], strides = [1]}> : (vector<3xi1>) -> vector<1xi1>
      %12 = "vector.shape_cast"(%11) : (vector<1xi1>) -> vector<i1>
      %13 = "vector.extract_strided_slice"(%10) <{offsets = [1], sizes = [1], strides = [1]}> : (vector<3xi1>) -> vector<1xi1>
      %14 = "vector.shape_cast"(%13) : (vector<1xi1>) -> vector<i1>
      %15 = "vector.extract_strided_slice"(%10) <{offsets = [2], sizes = [1], strides = [1]}> : (vector<3xi1>) -> vector<1xi1>
      %16 = "vector.shape_cast"(%15) : (vector<1xi1>) -> vector<i1>
      %17 = "vector.extract_strided_slice"(%9) <{offsets = [0], sizes = [1], strides = [1]}> : (vector<3xindex>) -> vector<1xindex>
      %18 = "vector.shape_cast"(%17) : (vector<1xindex>) -> vector<index>
      %19 = "vector.extract_strided_slice"(%9) <{offsets = [1], sizes = [1], strides = [1]}> : (vector<3xindex>) -> vector<1xindex>
      %20 = "vector.shape_cast"(%19) : (vector<1xindex>) -> vector<index>
      %21 = "vector.extract_strided_slice"(%9) <{offsets = [2], sizes = [1], strides = [1]}> : (vector<3xindex>) -> vector<1xindex>
      %22 = "vector.shape_cast"(%21) : (vector<1xindex>) -> vector<index>
      %23 = "vector.extract_strided_slice"(%8) <{offsets = [0], sizes = [1], strides = [1]}> : (vector<3xf32>) -> vector<1xf32>
      %24 = "vector.shape_cast"(%23) : (vector<1xf32>) -> vector<f32>
      %25 = "vector.extract_strided_slice"(%8) <{offsets = [1], sizes = [1], strides = [1]}> : (vector<3xf32>) -> vector<1xf32>
      %26 = "vector.shape_cast"(%25) : (vector<1xf32>) -> vector<f32>
      %27 = "vector.extract_strided_slice"(%8) <{offsets = [2], sizes = [1], strides = [1]}> : (vector<3xf32>) -> vector<1xf32>
      %28 = "vector.shape_cast"(%27) : (vector<1xf32>) -> vector<f32>
      "xegpu.store"(%24, %arg1, %18, %12) <{chunk_size = 1 : i64}> : (vector<f32>, memref<3xf32>, vector<index>, vector<i1>) -> ()
      "xegpu.store"(%26, %arg1, %20, %14) <{chunk_size = 1 : i64}> : (vector<f32>, memref<3xf32>, vector<index>, vector<i1>) -> ()
      "xegpu.store"(%28, %arg1, %22, %16) <{chunk_size = 1 : i64}> : (vector<f32>, memref<3xf32>, vector<index>, vector<i1>) -> ()
      "gpu.return"() : () -> ()
    }) {gpu.kernel, sym_name = "k", workgroup_attributions = 0 : i64} : () -> ()
  }) : () -> ()
}) : () -> ()