// RUN: mlir-opt %s --pass-pipeline='builtin.module(transform-interpreter)'
module {
  func.func @f(%arg0: tensor<2x2x1x2xf32>, %arg1: tensor<3x2xf32>) -> tensor<2x2x1x2xf32> {
    %0 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3, d4) -> (d4, d4 mod 2)>, affine_map<(d0, d1, d2, d3, d4) -> (d2, d1, d3, d0)>], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction"]} ins(%arg1 : tensor<3x2xf32>) outs(%arg0 : tensor<2x2x1x2xf32>) attrs =  {chosen} {
    ^bb0(%in: f32, %out: f32):
      %1 = arith.addf %out, %in : f32
      linalg.yield %1 : f32
    } -> tensor<2x2x1x2xf32>
    return %0 : tensor<2x2x1x2xf32>
  }
  module attributes {transform.with_named_sequence} {
    "transform.named_sequence"() <{function_type = (!transform.any_op) -> (), sym_name = "__transform_main"}> ({
    ^bb0(%arg0: !transform.any_op):
      %0 = "transform.structured.match"(%arg0) <{op_attrs = {chosen}}> : (!transform.any_op) -> !transform.any_op
      %1:4 = "transform.structured.split_reduction"(%0) <{insert_split_dimension = 3 : i64, split_factor = 3 : i64}> : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
      "transform.yield"() : () -> ()
    }) : () -> ()
  }
}
