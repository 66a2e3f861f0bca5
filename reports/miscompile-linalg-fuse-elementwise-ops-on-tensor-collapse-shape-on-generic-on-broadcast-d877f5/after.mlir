module {
  func.func @f(%arg0: tensor<2x2xi32>, %arg1: tensor<2x2x1xi32>, %arg2: tensor<2x2x2x2xi32>) -> tensor<2x2x2x2xi32> {
    %0 = tensor.empty() : tensor<2x2x2x1x2xi32>
    %1:2 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3, d4) -> (d0 + d3, d2)>, affine_map<(d0, d1, d2, d3, d4) -> (d0, d2, d3)>, affine_map<(d0, d1, d2, d3, d4) -> (d0, d1, d2, d3, d4)>], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel"]} ins(%arg0 : tensor<2x2xi32>) outs(%arg1, %0 : tensor<2x2x1xi32>, tensor<2x2x2x1x2xi32>) {
    ^bb0(%in: i32, %out: i32, %out_0: i32):
      %2 = arith.addi %out, %in : i32
      linalg.yield %2, %2 : i32, i32
    } -> (tensor<2x2x1xi32>, tensor<2x2x2x1x2xi32>)
    %collapsed = tensor.collapse_shape %1#1 [[0], [1], [2, 3], [4]] : tensor<2x2x2x1x2xi32> into tensor<2x2x2x2xi32>
    return %collapsed : tensor<2x2x2x2xi32>
  }
}