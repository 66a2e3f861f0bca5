module {
  func.func @f(%arg0: i8, %arg1: tensor<2xi32>, %arg2: tensor<1xi32>, %arg3: tensor<1xi32>, %arg4: tensor<1xi32>) -> (tensor<2xi32>, tensor<1xi32>, tensor<1xi32>) {
    %0:2 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> ()>, affine_map<(d0, d1) -> (d1)>, affine_map<(d0, d1) -> (d0 + d1)>, affine_map<(d0, d1) -> (d0)>], iterator_types = ["parallel", "reduction"]} ins(%arg0, %arg4 : i8, tensor<1xi32>) outs(%arg1, %arg3 : tensor<2xi32>, tensor<1xi32>) {
    ^bb0(%in: i8, %in_0: i32, %out: i32, %out_1: i32):
      %1 = arith.extui %in : i8 to i32
      linalg.yield %1, %out_1 : i32, i32
    } -> (tensor<2xi32>, tensor<1xi32>)
    return %0#0, %arg2, %0#1 : tensor<2xi32>, tensor<1xi32>, tensor<1xi32>
  }
}