// RUN: mlir-opt %s --pass-pipeline='builtin.module(transform-interpreter)'
module {
  func.func @f(%arg0: tensor<2xcomplex<f32>>, %arg1: tensor<2x2xcomplex<f32>>) -> tensor<2x2xcomplex<f32>> {
    %broadcasted = linalg.broadcast ins(%arg0 : tensor<2xcomplex<f32>>) outs(%arg1 : tensor<2x2xcomplex<f32>>) dimensions = [0]  {chosen}
    return %broadcasted : tensor<2x2xcomplex<f32>>
  }
  module attributes {transform.with_named_sequence} {
    "transform.named_sequence"() <{function_type = (!transform.any_op) -> (), sym_name = "__transform_main"}> ({
    ^bb0(%arg0: !transform.any_op):
      %0 = "transform.structured.match"(%arg0) <{op_attrs = {chosen}}> : (!transform.any_op) -> !transform.any_op
      %1 = "transform.structured.flatten_elementwise"(%0) : (!transform.any_op) -> !transform.any_op
      "transform.yield"() : () -> ()
    }) : () -> ()
  }
}
