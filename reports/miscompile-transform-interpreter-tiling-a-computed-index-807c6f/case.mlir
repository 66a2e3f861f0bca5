// RUN: mlir-opt %s --pass-pipeline='builtin.module(transform-interpreter)'
module {
  func.func @f(%arg0: tensor<1x1x?x1x?x1x?xf32>, %arg1: tensor<1x?x1x1x?x?xf32>, %arg2: tensor<1x1x?x1x?xf32>) -> tensor<1x1x?x1x?xf32> {
    %0 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d0, d1, d2, d3, d4, d5, d6)>, affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d3, d6 * 2 + d4, d5, d1, d2, d4)>, affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d0, d1, d2, d3, d4)>], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel", "reduction", "reduction"]} ins(%arg0, %arg1 : tensor<1x1x?x1x?x1x?xf32>, tensor<1x?x1x1x?x?xf32>) outs(%arg2 : tensor<1x1x?x1x?xf32>) attrs =  {chosen} {
    ^bb0(%in: f32, %in_0: f32, %out: f32):
      linalg.yield %out : f32
    } -> tensor<1x1x?x1x?xf32>
    return %0 : tensor<1x1x?x1x?xf32>
  }
  module attributes {transform.with_named_sequence} {
    "transform.named_sequence"() <{function_type = (!transform.any_op) -> (), sym_name = "__transform_main"}> ({
    ^bb0(%arg0: !transform.any_op):
      %0 = "transform.structured.match"(%arg0) <{op_attrs = {chosen}}> : (!transform.any_op) -> !transform.any_op
      %1:4 = "transform.structured.tile_using_for"(%0) <{scalable_sizes = array<i1: false, false, false, false, false, false, false>, static_sizes = array<i64: 2, 3, 0, 2, 0, 0, 0>}> : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
      "transform.yield"() : () -> ()
    }) : () -> ()
  }
}
