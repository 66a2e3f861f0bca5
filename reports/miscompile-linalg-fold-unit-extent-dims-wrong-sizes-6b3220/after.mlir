module {
  func.func @f(%arg0: tensor<1x?xi32>, %arg1: tensor<1xi32>, %arg2: tensor<?xi8>) -> tensor<?xi8> {
    %c0 = arith.constant 0 : index
    %dim = tensor.dim %arg2, %c0 : tensor<?xi8>
    %0 = tensor.empty(%dim) : tensor<?xi8>
    %collapsed = tensor.collapse_shape %arg0 [[0, 1]] : tensor<1x?xi32> into tensor<?xi32>
    %collapsed_0 = tensor.collapse_shape %arg1 [] : tensor<1xi32> into tensor<i32>
    %1 = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> ()>, affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>], iterator_types = ["parallel"]} ins(%collapsed, %collapsed_0, %arg2 : tensor<?xi32>, tensor<i32>, tensor<?xi8>) outs(%0 : tensor<?xi8>) {
    ^bb0(%in: i32, %in_1: i32, %in_2: i8, %out: i8):
      linalg.yield %in_2 : i8
    } -> tensor<?xi8>
    return %1 : tensor<?xi8>
  }
}