module {
  func.func @f(%arg0: tensor<2xi8>, %arg1: tensor<2xi8>, %arg2: tensor<2x2x2xi8>) -> tensor<2x2x2xi8> {
    %0 = tensor.empty() : tensor<2x2x2xi8>
    %1:2 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d1)>, affine_map<(d0, d1, d2) -> (d1)>, affine_map<(d0, d1, d2) -> (d0, d1, d2)>], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg0 : tensor<2xi8>) outs(%arg1, %0 : tensor<2xi8>, tensor<2x2x2xi8>) {
    ^bb0(%in: i8, %out: i8, %out_0: i8):
      %2 = arith.addi %out, %in : i8
      linalg.yield %2, %2 : i8, i8
    } -> (tensor<2xi8>, tensor<2x2x2xi8>)
    return %1#1 : tensor<2x2x2xi8>
  }
}