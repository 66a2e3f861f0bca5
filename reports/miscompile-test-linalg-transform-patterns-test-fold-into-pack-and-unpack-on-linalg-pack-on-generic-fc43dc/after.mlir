module {
  func.func @f(%arg0: tensor<3x2xi1>, %arg1: i1, %arg2: tensor<2x2x2x1xi1>, %arg3: i1, %arg4: tensor<2x3xi1>) -> tensor<2x2x2x1xi1> {
    %0 = tensor.empty() : tensor<2x2x2x1xi1>
    %pack = linalg.pack %arg4 padding_value(%arg1 : i1) outer_dims_perm = [1, 0] inner_dims_pos = [1, 0] inner_tiles = [2, 1] into %0 : tensor<2x3xi1> -> tensor<2x2x2x1xi1>
    return %pack : tensor<2x2x2x1xi1>
  }
}