// RUN: mlir-opt %s --pass-pipeline='builtin.module(transform-interpreter)'
module {
  func.func @f(%arg0: tensor<1x1x?x?xf32>, %arg1: tensor<?x1x1x?xf32>, %arg2: tensor<1x?x1x?xi32>) -> tensor<1x?x1x?xi32> {
    %0 = linalg.conv_2d_nhwc_fhwc {chosen, dilations = dense<1> : tensor<2xi64>, strides = dense<2> : tensor<2xi64>} ins(%arg0, %arg1 : tensor<1x1x?x?xf32>, tensor<?x1x1x?xf32>) outs(%arg2 : tensor<1x?x1x?xi32>) -> tensor<1x?x1x?xi32>
    return %0 : tensor<1x?x1x?xi32>
  }
  module attributes {transform.with_named_sequence} {
    "transform.named_sequence"() <{function_type = (!transform.any_op) -> (), sym_name = "__transform_main"}> ({
    ^bb0(%arg0: !transform.any_op):
      %0 = "transform.structured.match"(%arg0) <{op_attrs = {chosen}}> : (!transform.any_op) -> !transform.any_op
      %1 = "transform.structured.transpose_conv2d"(%0) : (!transform.any_op) -> !transform.any_op
      "transform.yield"() : () -> ()
    }) : () -> ()
  }
}
