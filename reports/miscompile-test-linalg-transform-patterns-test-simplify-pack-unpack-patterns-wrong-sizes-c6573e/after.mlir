module {
  func.func @f(%arg0: tensor<1x?xf32>, %arg1: tensor<1x?x2xf32>) -> tensor<1x?xf32> {
    %collapsed = tensor.collapse_shape %arg1 [[0], [1, 2]] : tensor<1x?x2xf32> into tensor<1x?xf32>
    return %collapsed : tensor<1x?xf32>
  }
}