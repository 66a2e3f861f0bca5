// RUN: mlir-opt %s --transform-interpreter
module {
  func.func @f(%arg0: tensor<?x1xi32>, %arg1: tensor<?x?xi32>) -> tensor<?x?xi32> {
    %0 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d0 + d1)>], iterator_types = ["parallel", "reduction"]} ins(%arg0 : tensor<?x1xi32>) outs(%arg1 : tensor<?x?xi32>) {
    ^bb0(%in: i32, %out: i32):
      linalg.yield %in : i32
    } -> tensor<?x?xi32>
    return %0 : tensor<?x?xi32>
  }
  module attributes {transform.with_named_sequence} {
    "transform.named_sequence"() <{arg_attrs = [{transform.readonly}], function_type = (!transform.any_op) -> (), sym_name = "__transform_main"}> ({
    ^bb0(%arg0: !transform.any_op):
      %0 = "transform.structured.match"(%arg0) <{ops = ["linalg.generic"]}> : (!transform.any_op) -> !transform.any_op
      %1:2 = "transform.structured.pad_tiling_interface"(%0) <{padding_values = [0 : i32, 0 : i32], static_padding_sizes = array<i64: 8, 0>}> : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
      "transform.yield"() : () -> ()
    }) : () -> ()
  }
}
