// RUN: mlir-opt %s --pass-pipeline='builtin.module(transform-interpreter)'
module {
  func.func @f(%arg0: tensor<1x1x1x1xi32>, %arg1: tensor<1x1xi32>) -> tensor<1x1xi32> {
    %reduced = linalg.reduce ins(%arg0 : tensor<1x1x1x1xi32>) outs(%arg1 : tensor<1x1xi32>) dimensions = [2, 3]  {chosen}
      (%in: i32, %init: i32) {
        linalg.yield %in : i32
      }
    return %reduced : tensor<1x1xi32>
  }
  module attributes {transform.with_named_sequence} {
    "transform.named_sequence"() <{function_type = (!transform.any_op) -> (), sym_name = "__transform_main"}> ({
    ^bb0(%arg0: !transform.any_op):
      %0 = "transform.structured.match"(%arg0) <{op_attrs = {chosen}}> : (!transform.any_op) -> !transform.any_op
      %1 = "transform.structured.pack"(%0) <{static_packed_sizes = array<i64: 0, 0, 0, 2>}> : (!transform.any_op) -> !transform.any_op
      "transform.yield"() : () -> ()
    }) : () -> ()
  }
}
