// RUN: mlir-opt %s --pass-pipeline='builtin.module(transform-interpreter)'
module {
  func.func @f(%arg0: complex<f32>, %arg1: tensor<1x1x1x1xcomplex<f32>>, %arg2: tensor<1x1x1x1xcomplex<f32>>, %arg3: tensor<1x1x1x1xi1>) -> tensor<1x1x1x1xcomplex<f32>> {
    %0 = linalg.select {chosen} ins(%arg3, %arg0, %arg1 : tensor<1x1x1x1xi1>, complex<f32>, tensor<1x1x1x1xcomplex<f32>>) outs(%arg2 : tensor<1x1x1x1xcomplex<f32>>) -> tensor<1x1x1x1xcomplex<f32>>
    return %0 : tensor<1x1x1x1xcomplex<f32>>
  }
  module attributes {transform.with_named_sequence} {
    "transform.named_sequence"() <{function_type = (!transform.any_op) -> (), sym_name = "__transform_main"}> ({
    ^bb0(%arg0: !transform.any_op):
      %0 = "transform.structured.match"(%arg0) <{op_attrs = {chosen}}> : (!transform.any_op) -> !transform.any_op
      %1 = "transform.structured.pack"(%0) <{static_packed_sizes = array<i64: 0, 0, 2, 3>}> : (!transform.any_op) -> !transform.any_op
      "transform.yield"() : () -> ()
    }) : () -> ()
  }
}
