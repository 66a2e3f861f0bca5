"builtin.module"() ({
  "func.func"() <{function_type = (tensor<2x2x2x2xi64>, tensor<2x2x2x2xi64>, tensor<2x3x4x2xi32>) -> tensor<2x2x2x2xi64>, sym_name = "f"}> ({
  ^bb0(%arg1: tensor<2x2x2x2xi64>, %arg2: tensor<2x2x2x2xi64>, %arg3: tensor<2x3x4x2xi32>):
    %2 = "tensor.empty"() : () -> tensor<2x2x2x2xi32>
    %3 = "linalg.transpose"(%arg1, %2) <{permutation = array<i64: 1, 2, 3, 0>}> ({
    ^bb0(%arg7: i64, %arg8: i32):
      "linalg.yield"(%arg7) : (i64) -> ()
    }) : (tensor<2x2x2x2xi64>, tensor<2x2x2x2xi32>) -> tensor<2x2x2x2xi32>
    %4 = "linalg.conv_2d_nhwc_hwcf"(%arg3, %3, %arg2) <{dilations = dense<[1, 2]> : tensor<2xi64>, operandSegmentSizes = array<i32: 2, 1>, strides = dense<1> : tensor<2xi64>}> ({
    ^bb0(%arg4: i32, %arg5: i32, %arg6: i64):
      %5 = "arith.extsi"(%arg4) : (i32) -> i64
      %6 = "arith.extsi"(%arg5) : (i32) -> i64
      %7 = "arith.muli"(%5, %6) <{overflowFlags = #arith.overflow<none>}> : (i64, i64) -> i64
      %8 = "arith.addi"(%arg6, %7) <{overflowFlags = #arith.overflow<none>}> : (i64, i64) -> i64
      "linalg.yield"(%8) : (i64) -> ()
    }) : (tensor<2x3x4x2xi32>, tensor<2x2x2x2xi32>, tensor<2x2x2x2xi64>) -> tensor<2x2x2x2xi64>
    "func.return"(%4) : (tensor<2x2x2x2xi64>) -> ()
  }) : () -> ()
  "builtin.module"() ({
    "transform.named_sequence"() <{function_type = (!transform.any_op) -> (), sym_name = "__transform_main"}> ({
    ^bb0(%arg0: !transform.any_op):
      %0 = "transform.structured.match"(%arg0) <{op_attrs = {chosen}}> : (!transform.any_op) -> !transform.any_op
      %1 = "transform.structured.transpose_conv2d"(%0) : (!transform.any_op) -> !transform.any_op
      "transform.yield"() : () -> ()
    }) : () -> ()
  }) {transform.with_named_sequence} : () -> ()
}) : () -> ()