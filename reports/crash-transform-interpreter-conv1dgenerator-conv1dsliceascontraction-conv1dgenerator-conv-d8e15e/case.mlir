// RUN: mlir-opt %s --pass-pipeline='builtin.module(transform-interpreter)'
module {
  func.func @f(%arg0: tensor<1x1x1xbf16>, %arg1: tensor<1x1x1xbf16>, %arg2: tensor<1x1x1xf32>) -> tensor<1x1x1xbf16> {
    %0 = linalg.conv_1d_ncw_fcw {chosen, dilations = dense<2> : tensor<1xi64>, strides = dense<1> : tensor<1xi64>} ins(%arg2, %arg1 : tensor<1x1x1xf32>, tensor<1x1x1xbf16>) outs(%arg0 : tensor<1x1x1xbf16>) -> tensor<1x1x1xbf16>
    return %0 : tensor<1x1x1xbf16>
  }
  module attributes {transform.with_named_sequence} {
    "transform.named_sequence"() <{function_type = (!transform.any_op) -> (), sym_name = "__transform_main"}> ({
    ^bb0(%arg0: !transform.any_op):
      %0 = "transform.structured.match"(%arg0) <{op_attrs = {chosen}}> : (!transform.any_op) -> !transform.any_op
      "transform.structured.vectorize"(%0) <{create_named_contraction}> : (!transform.any_op) -> ()
      "transform.yield"() : () -> ()
    }) : () -> ()
  }
}
