// RUN: mlir-opt %s --pass-pipeline='builtin.module(transform-interpreter)'
module {
  func.func @f(%arg0: memref<?x1x1x?x?xi1>, %arg1: memref<1x?x?xi1>, %arg2: memref<?x?x?x1x?xi1>) {
    linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> (d0, d1 * 2 + d3 * 2, d1 floordiv 2, d7 + d6 * 2, d4)>, affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> (d3, d2, d6)>, affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> (d0, d1, d5, d7, d4)>], iterator_types = ["parallel", "parallel", "reduction", "reduction", "parallel", "parallel", "reduction", "parallel"]} ins(%arg0, %arg1 : memref<?x1x1x?x?xi1>, memref<1x?x?xi1>) outs(%arg2 : memref<?x?x?x1x?xi1>) attrs =  {chosen} {
    ^bb0(%in: i1, %in_0: i1, %out: i1):
      linalg.yield %out : i1
    }
    return
  }
  module attributes {transform.with_named_sequence} {
    "transform.named_sequence"() <{function_type = (!transform.any_op) -> (), sym_name = "__transform_main"}> ({
    ^bb0(%arg0: !transform.any_op):
      %0 = "transform.structured.match"(%arg0) <{op_attrs = {chosen}}> : (!transform.any_op) -> !transform.any_op
      %1 = "transform.structured.split"(%0) <{dimension = 2 : i64, static_chunk_sizes = 2 : i64}> : (!transform.any_op) -> !transform.any_op
      "transform.yield"() : () -> ()
    }) : () -> ()
  }
}
