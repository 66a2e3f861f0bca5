// RUN: mlir-opt %s --pass-pipeline='builtin.module(transform-interpreter)'
module {
  func.func @f(%arg0: tensor<?x?x1x1x1xi8>, %arg1: tensor<?x?x1x1x?xi5>, %arg2: tensor<1x?x?xi8>) -> tensor<?x?x1x1x?xi5> {
    %0 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> (d0, d1 + d5, d2 + d6, d3 + d7, d4)>, affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> (d5, d6, d7)>, affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> (d0, d1, d2, d4, d3)>], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel", "reduction", "reduction", "reduction"]} ins(%arg0, %arg2 : tensor<?x?x1x1x1xi8>, tensor<1x?x?xi8>) outs(%arg1 : tensor<?x?x1x1x?xi5>) attrs =  {chosen} {
    ^bb0(%in: i8, %in_0: i8, %out: i5):
      %1 = arith.trunci %in : i8 to i5
      %2 = arith.addi %out, %1 : i5
      linalg.yield %2 : i5
    } -> tensor<?x?x1x1x?xi5>
    return %0 : tensor<?x?x1x1x?xi5>
  }
  module attributes {transform.with_named_sequence} {
    "transform.named_sequence"() <{function_type = (!transform.any_op) -> (), sym_name = "__transform_main"}> ({
    ^bb0(%arg0: !transform.any_op):
      %0 = "transform.structured.match"(%arg0) <{op_attrs = {chosen}}> : (!transform.any_op) -> !transform.any_op
      %1:4 = "transform.structured.tile_reduction_using_forall"(%0) <{num_threads = array<i64: 0, 0, 0, 0, 0, 0, 0, 1>, reduction_dims = [], tile_sizes = array<i64>}> : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
      "transform.yield"() : () -> ()
    }) : () -> ()
  }
}
