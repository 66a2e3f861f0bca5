"builtin.module"() ({
  "gpu.module"() <{sym_name = "m"}> ({
    "gpu.func"() <{function_type = (memref<4xf32>, memref<4xf32>) -> ()}> ({
    ^bb0(%arg0: memref<4xf32>, %arg1: memref<4xf32>):
      %0 = "arith.constant"() <{value = 4 : index}> : () -> index
      %1 = "arith.constant"() <{value = dense<0.000000e+00> : vector<4xf32>}> : () -> vector<4xf32>
      %2 = "arith.constant"() <{value = 0 : index}> : () -> index
      %3 = "arith.constant"() <{value = 1 : index}> : () -> index
      %4 = "arith.constant"() <{value = 2 : index}> : () -> index
      %5:3 = "scf.while"(%1, %2) ({
      ^bb0(%arg4: vector<4xf32>, %arg5: index):
        %20 = "arith.cmpi"(%arg5, %4) <{predicate = 2 : i64}> : (index, index) -> i1
        "scf.condition"(%20, %arg4, %arg5) : (i1, vector<4xf32>, index) -> ()
      }, {
      ^bb0(%arg2: vector<4xf32>, %arg3: index):
        %6 = "vector.step"() : () -> vector<4xindex>
        %7 = "vector.create_mask"(%0) : (index) -> vector<4xi1>
        %8 = "vector.extract_strided_slice"(%7) <{offsets = [0], sizes = [2], strides = [1]}> : (vector<4xi1>) -> vector<2xi1>
        %9 = "vector.extract_strided_slice"(%7) <{offsets = [2], sizes = [2], strides = [1]}> : (vector<4xi1>) -> vector<2xi1>
        %10 = "vector.extract_strided_slice"(%6) <{offsets = [0], sizes = [2], strides = [1]}> : (vector<4xindex>) -> vector<2xindex>
        %11 = "vector.extract_strided_slice"(%6) <{offsets = [2], sizes = [2], strides = [1]}> : (vector<4xindex>) -> vector<2xindex>
        %12 = "xegpu.load"(%arg1, %10, %8) <{chunk_size = 1 : i64}> : (memref<4xf32>, vector<2xindex>, vector<2xi1>) -> vector<2xf32>
        %13 = "xegpu.load"(%arg1, %11, %9) <{chunk_size = 1 : i64}> : (memref<4xf32>, vector<2xindex>, vector<2xi1>) -> vector<2xf32>
        %14 = "vector.insert_strided_slice"(%12, %1) <{offsets = [0], strides = [1]}> : (vector<2xf32>, vector<4xf32>) -> vector<4xf32>
        %15 = "vector.insert_strided_slice"(%13, %14) <{offsets = [2], strides = [1]}> : (vector<2xf32>, vector<4xf32>) -> vector<4xf32>
        %16 = "vector.extract_strided_slice"(%15) <{offsets = [0], sizes = [2], strides = [1]}> : (vector<4xf32>) -> vector<2xf32>
        %17 = "vector.extract_strided_slice"(%15) <{offsets = [2], sizes = [2], strides = [1]}> : (vector<4xf32>) -> vector<2xf32>
        %18 = "xegpu.create_nd_tdesc"(%arg0) <{const_offsets = array<i64>, operandSegmentSizes = array<i32: 1, 0, 0, 0>}> : (memref<4xf32>) -> !xegpu.tensor_desc<2xf32>
        "xegpu.store_nd"(%12, %18, %2) <{const_offsets = array<i64: -9223372036854775808>}> : (vector<2xf32>, !xegpu.tensor_desc<2xf32>, index) -> ()
        "xegpu.store_nd"(%13, %18, %4) <{const_offsets = array<i64: -9223372036854775808>}> : (vector<2xf32>, !xegpu.tensor_desc<2xf32>, index) -> ()
        %19 = "arith.addi"(%arg3, %3) <{overflowFlags = #arith.overflow<none>}> : (index, index) -> index
        "scf.yield"(%16, %17, %19) : (vector<2xf32>, vector<2xf32>, index) -> ()
      }) : (vector<4xf32>, index) -> (vector<2xf32>, vector<2xf32>, index)
      "gpu.return"() : () -> ()
    }) {gpu.kernel, sym_name = "k", workgroup_attributions = 0 : i64} : () -> ()
  }) : () -> ()
}) : () -> ()