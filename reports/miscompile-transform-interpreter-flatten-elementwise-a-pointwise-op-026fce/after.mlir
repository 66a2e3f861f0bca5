module {
  func.func @f(%arg0: tensor<2xcomplex<f32>>, %arg1: tensor<2x2xcomplex<f32>>) -> tensor<2x2xcomplex<f32>> {
    %collapsed = tensor.collapse_shape %arg0 [] : tensor<2xcomplex<f32>> into tensor<complex<f32>>
    %collapsed_0 = tensor.collapse_shape %arg1 [[0, 1]] : tensor<2x2xcomplex<f32>> into tensor<4xcomplex<f32>>
    %broadcasted = linalg.broadcast ins(%collapsed : tensor<complex<f32>>) outs(%collapsed_0 : tensor<4xcomplex<f32>>) dimensions = [0]  {chosen}
    %expanded = tensor.expand_shape %broadcasted [[0, 1]] output_shape [2, 2] : tensor<4xcomplex<f32>> into tensor<2x2xcomplex<f32>>
    return %expanded : tensor<2x2xcomplex<f32>>
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
      %0 = transform.structured.match attributes {chosen} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.flatten_elementwise %0 : (!transform.any_op) -> !transform.any_op
      transform.yield 
    }
  }
}