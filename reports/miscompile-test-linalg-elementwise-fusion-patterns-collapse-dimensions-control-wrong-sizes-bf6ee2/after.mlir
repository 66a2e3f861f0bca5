module {
  func.func @f(%arg0: tensor<?x?xi8>, %arg1: tensor<?x?x1xi32>, %arg2: tensor<2x2x1xi8>) -> tensor<?x?x1xi32> {
    %c1 = arith.constant 1 : index
    %dim = tensor.dim %arg1, %c1 : tensor<?x?x1xi32>
    %collapsed = tensor.collapse_shape %arg1 [[0], [1, 2]] : tensor<?x?x1xi32> into tensor<?x?xi32>
    %0 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d0, d0, d0)>, affine_map<(d0, d1, d2, d3) -> (d2, d3)>, affine_map<(d0, d1, d2, d3) -> (d0, d1)>], iterator_types = ["parallel", "parallel", "reduction", "reduction"]} ins(%arg2, %arg0 : tensor<2x2x1xi8>, tensor<?x?xi8>) outs(%collapsed : tensor<?x?xi32>) {
    ^bb0(%in: i8, %in_0: i8, %out: i32):
      linalg.yield %out : i32
    } -> tensor<?x?xi32>
    %expanded = tensor.expand_shape %0 [[0], [1, 2]] output_shape [2, %dim, 1] : tensor<?x?xi32> into tensor<?x?x1xi32>
    return %expanded : tensor<?x?x1xi32>
  }
}