// RUN: mlir-opt %s --pass-pipeline='builtin.module(transform-interpreter)'
module {
  func.func @f(%arg0: tensor<1x1x1x1xi8>, %arg1: tensor<1x1x1x1xi1>, %arg2: tensor<1x1x1x1xi8>) -> tensor<1x1x1x1xi1> {
    %0 = linalg.conv_2d_nchw_fchw {chosen, dilations = dense<1> : tensor<2xi64>, strides = dense<1> : tensor<2xi64>} ins(%arg2, %arg0 : tensor<1x1x1x1xi8>, tensor<1x1x1x1xi8>) outs(%arg1 : tensor<1x1x1x1xi1>) -> tensor<1x1x1x1xi1>
    return %0 : tensor<1x1x1x1xi1>
  }
  module attributes {transform.with_named_sequence} {
    "transform.named_sequence"() <{function_type = (!transform.any_op) -> (), sym_name = "__transform_main"}> ({
    ^bb0(%arg0: !transform.any_op):
      %0 = "transform.structured.match"(%arg0) <{op_attrs = {chosen}}> : (!transform.any_op) -> !transform.any_op
      %1:2 = "transform.structured.convert_conv2d_to_img2col"(%0) : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
      "transform.yield"() : () -> ()
    }) : () -> ()
  }
}
