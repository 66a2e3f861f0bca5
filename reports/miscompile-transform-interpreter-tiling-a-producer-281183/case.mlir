// RUN: mlir-opt %s --pass-pipeline='builtin.module(transform-interpreter)'
module {
  func.func @f(%arg0: tensor<3x3x3xf32>, %arg1: tensor<3x3x3xf32>, %arg2: tensor<3x3x3x1x3xf32>) -> tensor<3x3x3xf32> {
    %0 = linalg.copy {cast = #linalg.type_fn<cast_unsigned>} ins(%arg0 : tensor<3x3x3xf32>) outs(%arg1 : tensor<3x3x3xf32>) -> tensor<3x3x3xf32>
    %reduced = linalg.reduce { arith.addf } ins(%arg2 : tensor<3x3x3x1x3xf32>) outs(%0 : tensor<3x3x3xf32>) dimensions = [0, 3]  {chosen}
    return %reduced : tensor<3x3x3xf32>
  }
  module attributes {transform.with_named_sequence} {
    "transform.named_sequence"() <{function_type = (!transform.any_op) -> (), sym_name = "__transform_main"}> ({
    ^bb0(%arg0: !transform.any_op):
      %0 = "transform.structured.match"(%arg0) <{op_attrs = {chosen}}> : (!transform.any_op) -> !transform.any_op
      %1:3 = "transform.structured.fuse"(%0) <{apply_cleanup, operandSegmentSizes = array<i32: 1, 0, 0>, static_tile_sizes = array<i64: 2, 0, 0, 0, 2>}> : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
      "transform.yield"() : () -> ()
    }) : () -> ()
  }
}
