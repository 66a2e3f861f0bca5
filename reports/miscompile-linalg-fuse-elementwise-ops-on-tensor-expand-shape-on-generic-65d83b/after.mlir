module {
  func.func @f(%arg0: tensor<4xi32>, %arg1: tensor<4xi32>, %arg2: tensor<2x2xi32>) -> tensor<2x2xi32> {
    %expanded = tensor.expand_shape %arg0 [[0, 1]] output_shape [2, 2] : tensor<4xi32> into tensor<2x2xi32>
    %expanded_0 = tensor.expand_shape %arg1 [[0, 1]] output_shape [2, 2] : tensor<4xi32> into tensor<2x2xi32>
    %0 = tensor.empty() : tensor<2x2xi32>
    %1:2 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d2)>, affine_map<(d0, d1, d2) -> (d0, d2)>, affine_map<(d0, d1, d2) -> (d0, d1)>], iterator_types = ["parallel", "parallel", "reduction"]} ins(%expanded : tensor<2x2xi32>) outs(%expanded_0, %0 : tensor<2x2xi32>, tensor<2x2xi32>) {
    ^bb0(%in: i32, %out: i32, %out_1: i32):
      %2 = arith.addi %out, %in : i32
      linalg.yield %2, %2 : i32, i32
    } -> (tensor<2x2xi32>, tensor<2x2xi32>)
    return %1#1 : tensor<2x2xi32>
  }
}