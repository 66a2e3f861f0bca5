module {
  func.func @f(%arg0: tensor<2x?x2xf32>, %arg1: tensor<1x2xf32>, %arg2: tensor<2x2x?xf32>) -> tensor<2x2x?xf32> {
    %c2 = arith.constant 2 : index
    %dim = tensor.dim %arg2, %c2 : tensor<2x2x?xf32>
    %collapsed = tensor.collapse_shape %arg2 [[0], [1, 2]] : tensor<2x2x?xf32> into tensor<2x?xf32>
    %0 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d0, d0, d0)>, affine_map<(d0, d1, d2, d3) -> (d2, d3)>, affine_map<(d0, d1, d2, d3) -> (d0, d1)>], iterator_types = ["parallel", "parallel", "reduction", "reduction"]} ins(%arg0, %arg1 : tensor<2x?x2xf32>, tensor<1x2xf32>) outs(%collapsed : tensor<2x?xf32>) {
    ^bb0(%in: f32, %in_0: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<2x?xf32>
    %expanded = tensor.expand_shape %0 [[0], [1, 2]] output_shape [2, 2, %dim] : tensor<2x?xf32> into tensor<2x2x?xf32>
    return %expanded : tensor<2x2x?xf32>
  }
}