// RUN: mlir-opt %s --pass-pipeline='builtin.module(transform-interpreter)'
module {
  func.func @f(%arg0: tensor<1x1xi8>) -> tensor<1x1xi8> {
    %cst = arith.constant dense<0> : tensor<1xi8>
    %broadcasted = linalg.broadcast ins(%cst : tensor<1xi8>) outs(%arg0 : tensor<1x1xi8>) dimensions = [0]  {chosen}
    return %broadcasted : tensor<1x1xi8>
  }
  module attributes {transform.with_named_sequence} {
    "transform.named_sequence"() <{function_type = (!transform.any_op) -> (), sym_name = "__transform_main"}> ({
    ^bb0(%arg0: !transform.any_op):
      %0 = "transform.structured.match"(%arg0) <{op_attrs = {chosen}}> : (!transform.any_op) -> !transform.any_op
      %1:3 = "transform.structured.pad"(%0) <{copy_back_op = "bufferization.materialize_in_destination", nofold_flags = [], padding_dimensions = [1], padding_values = [1 : i8, 1 : i8], static_pad_to_multiple_of = array<i64: 4>, transpose_paddings = []}> : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
      "transform.yield"() : () -> ()
    }) : () -> ()
  }
}
