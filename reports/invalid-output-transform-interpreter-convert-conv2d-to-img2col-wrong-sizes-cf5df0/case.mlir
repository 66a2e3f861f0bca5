// RUN: mlir-opt %s --pass-pipeline='builtin.module(transform-interpreter)'
module {
  func.func @f(%arg0: tensor<2x2x2x1xf32>, %arg1: tensor<2x2x1x1xf32>, %arg2: tensor<1x2x1xf32>) -> tensor<2x2x1x1xf32> {
    %0 = linalg.depthwise_conv_2d_nhwc_hwc {chosen, dilations = dense<1> : tensor<2xi64>, strides = dense<[1, 2]> : tensor<2xi64>} ins(%arg0, %arg2 : tensor<2x2x2x1xf32>, tensor<1x2x1xf32>) outs(%arg1 : tensor<2x2x1x1xf32>) -> tensor<2x2x1x1xf32>
    return %0 : tensor<2x2x1x1xf32>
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
