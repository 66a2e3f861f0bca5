// RUN: mlir-opt %s --pass-pipeline='builtin.module(transform-interpreter)'
module {
  func.func @f(%arg0: tensor<2x1x2xi8>, %arg1: tensor<2x1x2xi8>, %arg2: i8) -> tensor<2x1x2xi8> {
    %0 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d0, d1, d3)>, affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%arg0 : tensor<2x1x2xi8>) outs(%arg1 : tensor<2x1x2xi8>) attrs =  {chosen} {
    ^bb0(%in: i8, %out: i8):
      %1 = arith.addi %out, %arg2 : i8
      linalg.yield %1 : i8
    } -> tensor<2x1x2xi8>
    return %0 : tensor<2x1x2xi8>
  }
  module attributes {transform.with_named_sequence} {
    "transform.named_sequence"() <{function_type = (!transform.any_op) -> (), sym_name = "__transform_main"}> ({
    ^bb0(%arg0: !transform.any_op):
      %0 = "transform.structured.match"(%arg0) <{op_attrs = {chosen}}> : (!transform.any_op) -> !transform.any_op
      "transform.structured.vectorize"(%0) <{scalable_sizes = array<i1: false, false, false, false>, static_vector_sizes = array<i64: 2, 1, 2, 4>}> : (!transform.any_op) -> ()
      "transform.yield"() : () -> ()
    }) : () -> ()
  }
}
