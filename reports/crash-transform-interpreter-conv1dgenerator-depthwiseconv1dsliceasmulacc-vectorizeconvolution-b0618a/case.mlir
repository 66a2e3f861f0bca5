// RUN: mlir-opt %s --pass-pipeline='builtin.module(transform-interpreter)'
module {
  func.func @f(%arg0: tensor<2x2xi8>, %arg1: tensor<2x2x2xi1>, %arg2: tensor<2x4x2xi8>) -> tensor<2x2x2xi1> {
    %0 = linalg.depthwise_conv_1d_nwc_wc {chosen, dilations = dense<1> : tensor<1xi64>, strides = dense<2> : tensor<1xi64>} ins(%arg2, %arg0 : tensor<2x4x2xi8>, tensor<2x2xi8>) outs(%arg1 : tensor<2x2x2xi1>) -> tensor<2x2x2xi1>
    return %0 : tensor<2x2x2xi1>
  }
  module attributes {transform.with_named_sequence} {
    "transform.named_sequence"() <{function_type = (!transform.any_op) -> (), sym_name = "__transform_main"}> ({
    ^bb0(%arg0: !transform.any_op):
      %0 = "transform.structured.match"(%arg0) <{op_attrs = {chosen}}> : (!transform.any_op) -> !transform.any_op
      "transform.structured.vectorize"(%0) <{scalable_sizes = array<i1: false, false, false, false>, static_vector_sizes = array<i64: 3, 2, 3, 3>}> : (!transform.any_op) -> ()
      "transform.yield"() : () -> ()
    }) : () -> ()
  }
}
