// RUN: mlir-opt %s --pass-pipeline='builtin.module(transform-interpreter,canonicalize)'
module {
  func.func @f(%arg0: tensor<3x3xbf16>) -> tensor<3x?xf32> {
    %c3 = arith.constant 3 : index
    %0 = tensor.empty(%c3) : tensor<3x?xf32>
    %1 = linalg.copy {chosen} ins(%arg0 : tensor<3x3xbf16>) outs(%0 : tensor<3x?xf32>) -> tensor<3x?xf32>
    return %1 : tensor<3x?xf32>
  }
  module attributes {transform.with_named_sequence} {
    "transform.named_sequence"() <{function_type = (!transform.any_op) -> (), sym_name = "__transform_main"}> ({
    ^bb0(%arg0: !transform.any_op):
      %0 = "transform.structured.match"(%arg0) <{op_attrs = {chosen}}> : (!transform.any_op) -> !transform.any_op
      "transform.structured.vectorize"(%0) <{create_named_contraction, scalable_sizes = array<i1: false, false>, static_vector_sizes = array<i64: 4, 4>}> : (!transform.any_op) -> ()
      "transform.yield"() : () -> ()
    }) : () -> ()
  }
}
