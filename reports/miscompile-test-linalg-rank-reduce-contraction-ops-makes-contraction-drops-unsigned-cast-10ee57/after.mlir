module {
  func.func @f(%arg0: tensor<1x1x1xi8>, %arg1: tensor<1x1x1xi32>, %arg2: tensor<1x1x1xi8>) -> tensor<1x1x1xi32> {
    %collapsed = tensor.collapse_shape %arg0 [[0, 1], [2]] : tensor<1x1x1xi8> into tensor<1x1xi8>
    %collapsed_0 = tensor.collapse_shape %arg2 [[0, 1], [2]] : tensor<1x1x1xi8> into tensor<1x1xi8>
    %collapsed_1 = tensor.collapse_shape %arg1 [[0, 1], [2]] : tensor<1x1x1xi32> into tensor<1x1xi32>
    %collapsed_2 = tensor.collapse_shape %collapsed [[0, 1]] : tensor<1x1xi8> into tensor<1xi8>
    %collapsed_3 = tensor.collapse_shape %collapsed_1 [[0, 1]] : tensor<1x1xi32> into tensor<1xi32>
    %collapsed_4 = tensor.collapse_shape %collapsed_0 [[0, 1]] : tensor<1x1xi8> into tensor<1xi8>
    %collapsed_5 = tensor.collapse_shape %collapsed_3 [] : tensor<1xi32> into tensor<i32>
    %0 = linalg.dot {cast = #linalg.type_fn<cast_unsigned>} ins(%collapsed_2, %collapsed_4 : tensor<1xi8>, tensor<1xi8>) outs(%collapsed_5 : tensor<i32>) -> tensor<i32>
    %expanded = tensor.expand_shape %0 [] output_shape [1] : tensor<i32> into tensor<1xi32>
    %expanded_6 = tensor.expand_shape %expanded [[0, 1]] output_shape [1, 1] : tensor<1xi32> into tensor<1x1xi32>
    %expanded_7 = tensor.expand_shape %expanded_6 [[0, 1], [2]] output_shape [1, 1, 1] : tensor<1x1xi32> into tensor<1x1x1xi32>
    return %expanded_7 : tensor<1x1x1xi32>
  }
}