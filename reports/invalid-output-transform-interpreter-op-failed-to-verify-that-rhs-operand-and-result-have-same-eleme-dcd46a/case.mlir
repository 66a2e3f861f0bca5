// RUN: mlir-opt %s --pass-pipeline='builtin.module(transform-interpreter)'
module {
  func.func @f(%arg0: tensor<1xi32>, %arg1: tensor<1xi8>, %arg2: tensor<1xi32>) -> tensor<1xi32> {
    %0 = linalg.conv_1d {chosen} ins(%arg2, %arg1 : tensor<1xi32>, tensor<1xi8>) outs(%arg0 : tensor<1xi32>) -> tensor<1xi32>
    return %0 : tensor<1xi32>
  }
  module attributes {transform.with_named_sequence} {
    "transform.named_sequence"() <{function_type = (!transform.any_op) -> (), sym_name = "__transform_main"}> ({
    ^bb0(%arg0: !transform.any_op):
      %0 = "transform.structured.match"(%arg0) <{op_attrs = {chosen}}> : (!transform.any_op) -> !transform.any_op
      "transform.structured.vectorize"(%0) : (!transform.any_op) -> ()
      "transform.yield"() : () -> ()
    }) : () -> ()
  }
}
