// RUN: mlir-opt %s --pass-pipeline='builtin.module(transform-interpreter)'
module {
  func.func @f(%arg0: tensor<2x2x2xi8>, %arg1: tensor<2x2xi64>) -> tensor<2x2xi64> {
    %0 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1, d2)>, affine_map<(d0, d1, d2) -> (d0, d1)>], iterator_types = ["parallel", "parallel", "reduction"]} ins(%arg0 : tensor<2x2x2xi8>) outs(%arg1 : tensor<2x2xi64>) attrs =  {chosen} {
    ^bb0(%in: i8, %out: i64):
      %1 = linalg.index 2 : index
      %2 = arith.index_cast %1 : index to i64
      %3 = arith.addi %out, %2 : i64
      linalg.yield %3 : i64
    } -> tensor<2x2xi64>
    return %0 : tensor<2x2xi64>
  }
  module attributes {transform.with_named_sequence} {
    "transform.named_sequence"() <{function_type = (!transform.any_op) -> (), sym_name = "__transform_main"}> ({
    ^bb0(%arg0: !transform.any_op):
      %0 = "transform.structured.match"(%arg0) <{op_attrs = {chosen}}> : (!transform.any_op) -> !transform.any_op
      %1:4 = "transform.structured.split_reduction"(%0) <{inner_parallel, insert_split_dimension = 2 : i64, split_factor = 2 : i64}> : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
      "transform.yield"() : () -> ()
    }) : () -> ()
  }
}
