// RUN: mlir-opt %s --pass-pipeline='builtin.module(transform-interpreter)'
module {
  func.func @f(%arg0: tensor<1xi8>, %arg1: tensor<1xi8>, %arg2: tensor<1xi8>) -> tensor<1xi8> {
    %0 = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>], iterator_types = ["parallel"]} ins(%arg2, %arg0 : tensor<1xi8>, tensor<1xi8>) outs(%arg1 : tensor<1xi8>) attrs =  {chosen} {
    ^bb0(%in: i8, %in_0: i8, %out: i8):
      %1 = arith.divui %in, %in_0 : i8
      linalg.yield %1 : i8
    } -> tensor<1xi8>
    return %0 : tensor<1xi8>
  }
  module attributes {transform.with_named_sequence} {
    "transform.named_sequence"() <{function_type = (!transform.any_op) -> (), sym_name = "__transform_main"}> ({
    ^bb0(%arg0: !transform.any_op):
      %0 = "transform.structured.match"(%arg0) <{op_attrs = {chosen}}> : (!transform.any_op) -> !transform.any_op
      %1 = "transform.structured.pack"(%0) <{static_packed_sizes = array<i64: 3>}> : (!transform.any_op) -> !transform.any_op
      "transform.yield"() : () -> ()
    }) : () -> ()
  }
}
