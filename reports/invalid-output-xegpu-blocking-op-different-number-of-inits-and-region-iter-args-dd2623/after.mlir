"builtin.module"() ({
  "gpu.module"() <{sym_name = "m"}> ({
    "gpu.func"() <{function_type = (!xegpu.mem_desc<4x4xf32>, !xegpu.mem_desc<4x4xf32>) -> ()}> ({
    ^bb0(%arg0: !xegpu.mem_desc<4x4xf32>, %arg1: !xegpu.mem_desc<4x4xf32>):
      %0 = "arith.constant"() <{value = dense<0.000000e+00> : vector<4x4xf32>}> : () -> vector<4x4xf32>
      %1 = "arith.constant"() <{value = 1 : index}> : () -> index
      %2 = "arith.constant"() <{value = 3 : index}> : () -> index
      %3 = "arith.constant"() <{value = 0 : index}> : () -> index
      %4 = "arith.constant"() <{value = 2 : index}> : () -> index
      %5 = "xegpu.load_matrix"(%arg1, %3, %3) <{const_offsets = array<i64: -9223372036854775808, -9223372036854775808>}> : (!xegpu.mem_desc<4x4xf32>, index, index) -> vector<2x4xf32>
      %6 = "xegpu.load_matrix"(%arg1, %4, %3) <{const_offsets = array<i64: -9223372036854775808, -9223372036854775808>}> : (!xegpu.mem_desc<4x4xf32>, index, index) -> vector<2x4xf32>
      %7 = "vector.insert_strided_slice"(%5, %0) <{offsets = [0, 0], strides = [1, 1]}> : (vector<2x4xf32>, vector<4x4xf32>) -> vector<4x4xf32>
      %8 = "vector.insert_strided_slice"(%6, %7) <{offsets = [2, 0], strides = [1, 1]}> : (vector<2x4xf32>, vector<4x4xf32>) -> vector<4x4xf32>
      %9 = "vector.extract_strided_slice"(%8) <{offsets = [0, 0], sizes = [2, 4], strides = [1, 1]}> : (vector<4x4xf32>) -> vector<2x4xf32>
      %10 = "vector.extract_strided_slice"(%8) <{offsets = [2, 0], sizes = [2, 4], strides = [1, 1]}> : (vector<4x4xf32>) -> vector<2x4xf32>
      %11:2 = "scf.for"(%3, %2, %1, %9, %10) ({
      ^bb0(%arg4: index, %arg5: vector<2x4xf32>, %arg6: vector<2x4xf32>):
        "scf.yield"(%arg5, %arg6) : (vector<2x4xf32>, vector<2x4xf32>) -> ()
      }) : (index, index, index, vector<2x4xf32>, vector<2x4xf32>) -> (vector<2x4xf32>, vector<2x4xf32>)
      %12:2 = "scf.for"(%3, %3, %1, %11#0, %11#1) ({
      ^bb0(%arg2: index, %arg3: vector<4x4xf32>):
        "scf.yield"(%arg3) : (vector<4x4xf32>) -> ()
      }) : (index, index, index, vector<2x4xf32>, vector<2x4xf32>) -> (vector<2x4xf32>, vector<2x4xf32>)
      %13 = "builtin.unrealized_conversion_cast"(%12#0) : (vector<2x4xf32>) -> vector<4x4xf32>
      %14 = "vector.extract_strided_slice"(%13) <{offsets = [0, 0], sizes = [2, 4], strides = [1, 1]}> : (vector<4x4xf32>) -> vector<2x4xf32>
      %15 = "vector.extract_strided_slice"(%13) <{offsets = [2, 0], sizes = [2, 4], strides = [1, 1]}> : (vector<4x4xf32>) -> vector<2x4xf32>
      "xegpu.store_matrix"(%14, %arg0, %3, %3) <{const_offsets = array<i64: -9223372036854775808, -9223372036854775808>}> : (vector<2x4xf32>, !xegpu.mem_desc<4x4xf32>, index, index) -> ()
      "xegpu.store_matrix"(%15, %arg0, %4, %3) <{const_offsets = array<i64: -9223372036854775808, -9223372036854775808>}> : (vector<2x4xf32>, !xegpu.mem_desc<4x4xf32>, index, index) -> ()
      "gpu.return"() : () -> ()
    }) {gpu.kernel, sym_name = "k", workgroup_attributions = 0 : i64} : () -> ()
  }) : () -> ()
}) : () -> ()