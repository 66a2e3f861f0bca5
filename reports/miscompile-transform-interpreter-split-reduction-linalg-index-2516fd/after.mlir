module {
  func.func @f(%arg0: tensor<2x2x2xi8>, %arg1: tensor<2x2xi64>) -> tensor<2x2xi64> {
    %expanded = tensor.expand_shape %arg0 [[0], [1], [2, 3]] output_shape [2, 2, 1, 2] : tensor<2x2x2xi8> into tensor<2x2x1x2xi8>
    %0 = tensor.empty() : tensor<2x2x2xi64>
    %c0_i64 = arith.constant 0 : i64
    %1 = linalg.fill ins(%c0_i64 : i64) outs(%0 : tensor<2x2x2xi64>) -> tensor<2x2x2xi64>
    %2 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>, affine_map<(d0, d1, d2, d3) -> (d0, d1, d3)>], iterator_types = ["parallel", "parallel", "reduction", "parallel"]} ins(%expanded : tensor<2x2x1x2xi8>) outs(%1 : tensor<2x2x2xi64>) {
    ^bb0(%in: i8, %out: i64):
      %4 = linalg.index 2 : index
      %5 = arith.index_cast %4 : index to i64
      %6 = arith.addi %out, %5 : i64
      linalg.yield %6 : i64
    } -> tensor<2x2x2xi64>
    %3 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1, d2)>, affine_map<(d0, d1, d2) -> (d0, d1)>], iterator_types = ["parallel", "parallel", "reduction"]} ins(%2 : tensor<2x2x2xi64>) outs(%arg1 : tensor<2x2xi64>) {
    ^bb0(%in: i64, %out: i64):
      %4 = arith.addi %in, %out : i64
      linalg.yield %4 : i64
    } -> tensor<2x2xi64>
    return %3 : tensor<2x2xi64>
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
      %0 = transform.structured.match attributes {chosen} in %arg0 : (!transform.any_op) -> !transform.any_op
      %init_or_alloc_op, %fill_op, %split_linalg_op, %combining_linalg_op = transform.structured.split_reduction %0 {inner_parallel, insert_split_dimension = 2 : i64, split_factor = 2 : i64} : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
      transform.yield 
    }
  }
}