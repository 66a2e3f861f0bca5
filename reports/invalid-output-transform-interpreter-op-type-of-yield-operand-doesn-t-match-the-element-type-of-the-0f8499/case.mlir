// RUN: mlir-opt %s --pass-pipeline='builtin.module(transform-interpreter)'
module {
  func.func @f(%arg0: tensor<2x2x2x2xi64>, %arg1: tensor<2x2x2x2xi64>, %arg2: tensor<2x3x4x2xi32>) -> tensor<2x2x2x2xi64> {
    %0 = linalg.conv_2d_nhwc_fhwc {chosen, dilations = dense<[1, 2]> : tensor<2xi64>, strides = dense<1> : tensor<2xi64>} ins(%arg2, %arg0 : tensor<2x3x4x2xi32>, tensor<2x2x2x2xi64>) outs(%arg1 : tensor<2x2x2x2xi64>) -> tensor<2x2x2x2xi64>
    return %0 : tensor<2x2x2x2xi64>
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
