"builtin.module"() ({
  "func.func"() <{function_type = (tensor<1x1x?x?xf32>, tensor<?x1x1x?xf32>, tensor<1x?x1x?xi32>) -> tensor<1x?x1x?xi32>, sym_name = "f"}> ({
  ^bb0(%arg1: tensor<1x1x?x?xf32>, %arg2: tensor<?x1x1x?xf32>, %arg3: tensor<1x?x1x?xi32>):
    %2 = "tensor.empty"() : () -> tensor<1x1x?x?xf32>
    %3 = "linalg.transpose"(%arg2, %2) <{permutation = array<i64: 1, 2, 3, 0>}> ({
    ^bb0(%arg7: f32, %arg8: f32):
      "linalg.yield"(%arg7) : (f32) -> ()
    }) : (tensor<?x1x1x?xf32>, tensor<1x1x?x?xf32>) -> tensor<1x1x?x?xf32>
    %4 = "linalg.conv_2d_nhwc_hwcf"(%arg1, %3, %arg3) <{dilations = dense<1> : tensor<2xi64>, operandSegmentSizes = array<i32: 2, 1>, strides = dense<2> : tensor<2xi64>}> ({
    ^bb0(%arg4: f32, %arg5: f32, %arg6: i32):
      %5 = "arith.fptosi"(%arg4) : (f32) -> i32
      %6 = "arith.fptosi"(%arg5) : (f32) -> i32
      %7 = "arith.muli"(%5, %6) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      %8 = "arith.addi"(%arg6, %7) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      "linalg.yield"(%8) : (i32) -> ()
    }) : (tensor<1x1x?x?xf32>, tensor<1x1x?x?xf32>, tensor<1x?x1x?xi32>) -> tensor<1x?x1x?xi32>
    "func.return"(%4) : (tensor<1x?x1x?xi32>) -> ()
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