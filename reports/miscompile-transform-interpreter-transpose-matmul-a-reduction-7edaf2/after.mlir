module {
  func.func @f(%arg0: tensor<1x1xi1>, %arg1: tensor<1x1xi32>, %arg2: tensor<1x1xi32>) -> tensor<1x1xi32> {
    %0 = tensor.empty() : tensor<1x1xi32>
    %transposed = linalg.transpose ins(%arg2 : tensor<1x1xi32>) outs(%0 : tensor<1x1xi32>) permutation = [1, 0] 
    %1 = linalg.matmul indexing_maps = [affine_map<(d0, d1, d2) -> (d2, d0)>, affine_map<(d0, d1, d2) -> (d2, d1)>, affine_map<(d0, d1, d2) -> (d0, d1)>] ins(%transposed, %arg0 : tensor<1x1xi32>, tensor<1x1xi1>) outs(%arg1 : tensor<1x1xi32>) -> tensor<1x1xi32>
    return %1 : tensor<1x1xi32>
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
      %0 = transform.structured.match attributes {chosen} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.transpose_matmul %0 : (!transform.any_op) -> !transform.any_op
      transform.yield 
    }
  }
}