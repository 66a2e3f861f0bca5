module {
  func.func @f(%arg0: tensor<1x1x1x1xi8>, %arg1: tensor<1x1x1x1xi1>, %arg2: tensor<1x1x1x1xi8>) -> tensor<1x1x1x1xi1> {
    %collapsed = tensor.collapse_shape %arg0 [[0], [1, 2, 3]] : tensor<1x1x1x1xi8> into tensor<1x1xi8>
    %collapsed_0 = tensor.collapse_shape %arg1 [[0], [1], [2, 3]] : tensor<1x1x1x1xi1> into tensor<1x1x1xi1>
    %0 = tensor.empty() : tensor<1x1x1xi8>
    %1 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1, d2, 0)>, affine_map<(d0, d1, d2) -> (d0, d1, d2)>], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg2 : tensor<1x1x1x1xi8>) outs(%0 : tensor<1x1x1xi8>) {
    ^bb0(%in: i8, %out: i8):
      linalg.yield %in : i8
    } -> tensor<1x1x1xi8>
    %2 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d1, d3)>, affine_map<(d0, d1, d2, d3) -> (d0, d3, d2)>, affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%collapsed, %1 : tensor<1x1xi8>, tensor<1x1x1xi8>) outs(%collapsed_0 : tensor<1x1x1xi1>) {
    ^bb0(%in: i8, %in_1: i8, %out: i1):
      %3 = arith.trunci %in : i8 to i1
      %4 = arith.trunci %in_1 : i8 to i1
      %5 = arith.muli %3, %4 : i1
      %6 = arith.addi %5, %out : i1
      linalg.yield %6 : i1
    } -> tensor<1x1x1xi1>
    %expanded = tensor.expand_shape %2 [[0], [1], [2, 3]] output_shape [1, 1, 1, 1] : tensor<1x1x1xi1> into tensor<1x1x1x1xi1>
    return %expanded : tensor<1x1x1x1xi1>
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
      %0 = transform.structured.match attributes {chosen} in %arg0 : (!transform.any_op) -> !transform.any_op
      %img2col_tensor, %transformed = transform.structured.convert_conv2d_to_img2col %0 : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
      transform.yield 
    }
  }
}