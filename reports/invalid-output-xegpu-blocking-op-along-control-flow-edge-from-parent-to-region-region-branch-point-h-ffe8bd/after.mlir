"builtin.module"() ({
  "gpu.module"() <{sym_name = "m"}> ({
    "gpu.func"() <{function_type = (i1, memref<4x2xf32>, !xegpu.mem_desc<4x2xf32>, !xegpu.mem_desc<4x2xf32>) -> ()}> ({
    ^bb0(%arg0: i1, %arg1: memref<4x2xf32>, %arg2: !xegpu.mem_desc<4x2xf32>, %arg3: !xegpu.mem_desc<4x2xf32>):
      %0 = "arith.constant"() <{value = dense<0.000000e+00> : vector<4x2xf32>}> : () -> vector<4x2xf32>
      %1 = "arith.constant"() <{value = 2 : index}> : () -> index
      %2 = "arith.constant"() <{value = 1 : index}> : () -> index
      %3 = "arith.constant"() <{value = 0 : index}> : () -> index
      %4:2 = "scf.if"(%arg0) ({
        %17 = "xegpu.load_matrix"(%arg3, %3, %3) <{const_offsets = array<i64: -9223372036854775808, -9223372036854775808>}> : (!xegpu.mem_desc<4x2xf32>, index, index) -> vector<2x2xf32>
        %18 = "xegpu.load_matrix"(%arg3, %1, %3) <{const_offsets = array<i64: -9223372036854775808, -9223372036854775808>}> : (!xegpu.mem_desc<4x2xf32>, index, index) -> vector<2x2xf32>
        %19 = "vector.insert_strided_slice"(%17, %0) <{offsets = [0, 0], strides = [1, 1]}> : (vector<2x2xf32>, vector<4x2xf32>) -> vector<4x2xf32>
        %20 = "vector.insert_strided_slice"(%18, %19) <{offsets = [2, 0], strides = [1, 1]}> : (vector<2x2xf32>, vector<4x2xf32>) -> vector<4x2xf32>
        %21 = "vector.extract_strided_slice"(%20) <{offsets = [0, 0], sizes = [2, 2], strides = [1, 1]}> : (vector<4x2xf32>) -> vector<2x2xf32>
        %22 = "vector.extract_strided_slice"(%20) <{offsets = [2, 0], sizes = [2, 2], strides = [1, 1]}> : (vector<4x2xf32>) -> vector<2x2xf32>
        "scf.yield"(%21, %22) : (vector<2x2xf32>, vector<2x2xf32>) -> ()
      }, {
        %10 = "xegpu.create_nd_tdesc"(%arg1) <{const_offsets = array<i64>, operandSegmentSizes = array<i32: 1, 0, 0, 0>}> : (memref<4x2xf32>) -> !xegpu.tensor_desc<2x2xf32>
        %11 = "xegpu.load_nd"(%10, %3, %3) <{const_offsets = array<i64: -9223372036854775808, -9223372036854775808>}> : (!xegpu.tensor_desc<2x2xf32>, index, index) -> vector<2x2xf32>
        %12 = "xegpu.load_nd"(%10, %1, %3) <{const_offsets = array<i64: -9223372036854775808, -9223372036854775808>}> : (!xegpu.tensor_desc<2x2xf32>, index, index) -> vector<2x2xf32>
        %13 = "vector.insert_strided_slice"(%11, %0) <{offsets = [0, 0], strides = [1, 1]}> : (vector<2x2xf32>, vector<4x2xf32>) -> vector<4x2xf32>
        %14 = "vector.insert_strided_slice"(%12, %13) <{offsets = [2, 0], strides = [1, 1]}> : (vector<2x2xf32>, vector<4x2xf32>) -> vector<4x2xf32>
        %15 = "vector.extract_strided_slice"(%14) <{offsets = [0, 0], sizes = [2, 2], strides = [1, 1]}> : (vector<4x2xf32>) -> vector<2x2xf32>
        %16 = "vector.extract_strided_slice"(%14) <{offsets = [2, 0], sizes = [2, 2], strides = [1, 1]}> : (vector<4x2xf32>) -> vector<2x2xf32>
        "scf.yield"(%15, %16) : (vector<2x2xf32>, vector<2x2xf32>) -> ()
      }) : (i1) -> (vector<2x2xf32>, vector<2x2xf32>)
      %5:2 = "scf.while"(%4#0, %4#1, %3) ({
      ^bb0(%arg6: vector<4x2xf32>, %arg7: index):
        %9 = "arith.cmpi"(%arg7, %1) <{predicate = 2 : i64}> : (index, index) -> i1
        "scf.condition"(%9, %arg6, %arg7) : (i1, vector<4x2xf32>, index) -> ()
      }, {
      ^bb0(%arg4: vector<4x2xf32>, %arg5: index):
        %8 = "arith.addi"(%arg5, %2) <{overflowFlags = #arith.overflow<none>}> : (index, index) -> index
        "scf.yield"(%arg4, %8) : (vector<4x2xf32>, index) -> ()
      }) : (vector<2x2xf32>, vector<2x2xf32>, index) -> (vector<4x2xf32>, index)
      %6 = "vector.extract_strided_slice"(%5#0) <{offsets = [0, 0], sizes = [2, 2], strides = [1, 1]}> : (vector<4x2xf32>) -> vector<2x2xf32>
      %7 = "vector.extract_strided_slice"(%5#0) <{offsets = [2, 0], sizes = [2, 2], strides = [1, 1]}> : (vector<4x2xf32>) -> vector<2x2xf32>
      "xegpu.store_matrix"(%6, %arg2, %3, %3) <{const_offsets = array<i64: -9223372036854775808, -9223372036854775808>}> : (vector<2x2xf32>, !xegpu.mem_desc<4x2xf32>, index, index) -> ()
      "xegpu.store_matrix"(%7, %arg2, %1, %3) <{const_offsets = array<i64: -9223372036854775808, -9223372036854775808>}> : (vector<2x2xf32>, !xegpu.mem_desc<4x2xf32>, index, index) -> ()
      "gpu.return"() : () -> ()
    }) {gpu.kernel, sym_name = "k", workgroup_attributions = 0 : i64} : () -> ()
  }) : () -> ()
}) : () -> ()