"builtin.module"() ({
  "func.func"() <{function_type = (tensor<1x2x1x2xi32>, tensor<1x1x2xi32>, tensor<1x1x1x2xi32>) -> tensor<1x1x1x2xi32>, sym_name = "f"}> ({
  ^bb0(%arg1: tensor<1x2x1x2xi32>, %arg2: tensor<1x1x2xi32>, %arg3: tensor<1x1x1x2xi32>):
    %2 = "tensor.extract_slice"(%arg1) <{operandSegmentSizes = array<i32: 1, 0, 0, 0>, static_offsets = array<i64: 0, 0, 0, 0>, static_sizes = array<i64: 1, 2, 1, 2>, static_strides = array<i64: 1, 1, 1, 1>}> : (tensor<1x2x1x2xi32>) -> tensor<1x1x2xi32>
    %3 = "tensor.extract_slice"(%arg2) <{operandSegmentSizes = array<i32: 1, 0, 0, 0>, static_offsets = array<i64: 0, 0, 0>, static_sizes = array<i64: 1, 1, 2>, static_strides = array<i64: 1, 1, 1>}> : (tensor<1x1x2xi32>) -> tensor<1x2xi32>
    %4 = "tensor.extract_slice"(%arg3) <{operandSegmentSizes = array<i32: 1, 0, 0, 0>, static_offsets = array<i64: 0, 0, 0, 0>, static_sizes = array<i64: 1, 1, 1, 2>, static_strides = array<i64: 1, 1, 1, 1>}> : (tensor<1x1x1x2xi32>) -> tensor<1x1x2xi32>
    %5 = "linalg.depthwise_conv_1d_nwc_wc"(%2, %3, %4) <{dilations = dense<1> : vector<1xi64>, operandSegmentSizes = array<i32: 2, 1>, strides = dense<1> : vector<1xi64>}> ({
    ^bb0(%arg4: i32, %arg5: i32, %arg6: i32):
      %7 = "arith.muli"(%arg4, %arg5) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      %8 = "arith.addi"(%arg6, %7) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      "linalg.yield"(%8) : (i32) -> ()
    }) : (tensor<1x1x2xi32>, tensor<1x2xi32>, tensor<1x1x2xi32>) -> tensor<1x1x2xi32>
    %6 = "tensor.insert_slice"(%5, %arg3) <{operandSegmentSizes = array<i32: 1, 1, 0, 0, 0>, static_offsets = array<i64: 0, 0, 0, 0>, static_sizes = array<i64: 1, 1, 1, 2>, static_strides = array<i64: 1, 1, 1, 1>}> : (tensor<1x1x2xi32>, tensor<1x1x1x2xi32>) -> tensor<1x1x1x2xi32>
    "func.return"(%6) : (tensor<1x1x1x2xi32>) -> ()
  }) : () -> ()
  "builtin.module"() ({
    "transform.named_sequence"() <{function_type = (!transform.any_op) -> (), sym_name = "__transform_main"}> ({
    ^bb0(%arg0: !transform.any_op):
      %0 = "transform.structured.match"(%arg0) <{op_attrs = {chosen}}> : (!transform.any_op) -> !transform.any_op
      %1 = "transform.structured.decompose"(%0) : (!transform.any_op) -> !transform.any_op
      "transform.yield"() : () -> ()
    }) : () -> ()
  }) {transform.with_named_sequence} : () -> ()
}) : () -> ()