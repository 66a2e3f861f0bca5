"builtin.module"() ({
  "gpu.module"() <{sym_name = "m"}> ({
    "gpu.func"() <{function_type = (memref<4xf32>, memref<4xi32>) -> ()}> ({
    ^bb0(%arg0: memref<4xf32>, %arg1: memref<4xi32>):
      %0 = "arith.constant"() <{value = 2 : index}> : () -> index
      %1 = "arith.constant"() <{value = dense<0> : vector<4xi32>}> : () -> vector<4xi32>
      %2 = "arith.constant"() <{value = 1 : index}> : () -> index
      %3 = "arith.constant"() <{value = 3 : index}> : () -> index
      %4 = "arith.constant"() <{value = 0 : index}> : () -> index
      %5 = "vector.step"() : () -> vector<4xindex>
      %6 = "vector.create_mask"(%4) : (index) -> vector<4xi1>
      %7 = "vector.extract_strided_slice"(%6) <{offsets = [0], sizes = [2], strides = [1]}> : (vector<4xi1>) -> vector<2xi1>
      %8 = "vector.extract_strided_slice"(%6) <{offsets = [2], sizes = [2], strides = [1]}> : (vector<4xi1>) -> vector<2xi1>
      %9 = "vector.extract_strided_slice"(%5) <{offsets = [0], sizes = [2], strides = [1]}> : (vector<4xindex>) -> vector<2xindex>
      %10 = "vector.extract_strided_slice"(%5) <{offsets = [2], sizes = [2], strides = [1]}> : (vector<4xindex>) -> vector<2xindex>
      %11 = "xegpu.load"(%arg1, %9, %7) <{chunk_size = 1 : i64}> : (memref<4xi32>, vector<2xindex>, vector<2xi1>) -> vector<2xi32>
      %12 = "xegpu.load"(%arg1, %10, %8) <{chunk_size = 1 : i64}> : (memref<4xi32>, vector<2xindex>, vector<2xi1>) -> vector<2xi32>
      %13 = "vector.insert_strided_slice"(%11, %1) <{offsets = [0], strides = [1]}> : (vector<2xi32>, vector<4xi32>) -> vector<4xi32>
      %14 = "vector.insert_strided_slice"(%12, %13) <{offsets = [2], strides = [1]}> : (vector<2xi32>, vector<4xi32>) -> vector<4xi32>
      %15 = "vector.extract_strided_slice"(%14) <{offsets = [0], sizes = [2], strides = [1]}> : (vector<4xi32>) -> vector<2xi32>
      %16 = "vector.extract_strided_slice"(%14) <{offsets = [2], sizes = [2], strides = [1]}> : (vector<4xi32>) -> vector<2xi32>
      %17:2 = "scf.for"(%4, %3, %2, %15, %16) ({
      ^bb0(%arg2: index, %arg3: vector<2xi32>, %arg4: vector<2xi32>):
        "scf.yield"(%1) : (vector<4xi32>) -> ()
      }) : (index, index, index, vector<2xi32>, vector<2xi32>) -> (vector<2xi32>, vector<2xi32>)
      %18 = "builtin.unrealized_conversion_cast"(%17#0) : (vector<2xi32>) -> vector<4xi32>
      %19 = "vector.extract_strided_slice"(%18) <{offsets = [0], sizes = [2], strides = [1]}> : (vector<4xi32>) -> vector<2xi32>
      %20 = "arith.sitofp"(%19) : (vector<2xi32>) -> vector<2xf32>
      %21 = "vector.extract_strided_slice"(%18) <{offsets = [2], sizes = [2], strides = [1]}> : (vector<4xi32>) -> vector<2xi32>
      %22 = "arith.sitofp"(%21) : (vector<2xi32>) -> vector<2xf32>
      %23 = "xegpu.create_nd_tdesc"(%arg0) <{const_offsets = array<i64>, operandSegmentSizes = array<i32: 1, 0, 0, 0>}> : (memref<4xf32>) -> !xegpu.tensor_desc<2xf32>
      "xegpu.store_nd"(%20, %23, %4) <{const_offsets = array<i64: -9223372036854775808>}> : (vector<2xf32>, !xegpu.tensor_desc<2xf32>, index) -> ()
      "xegpu.store_nd"(%22, %23, %0) <{const_offsets = array<i64: -9223372036854775808>}> : (vector<2xf32>, !xegpu.tensor_desc<2xf32>, index) -> ()
      "gpu.return"() : () -> ()
    }) {gpu.kernel, sym_name = "k", workgroup_attributions = 0 : i64} : () -> ()
  }) : () -> ()
}) : () -> ()