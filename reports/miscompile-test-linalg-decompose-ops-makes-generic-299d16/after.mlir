module {
  func.func @f(%arg0: tensor<1xf32>, %arg1: tensor<1xf32>) -> tensor<1xf32> {
    %cst = arith.constant 0.000000e+00 : f32
    %0 = tensor.empty() : tensor<1xf32>
    %1:2 = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>], iterator_types = ["parallel"]} ins(%arg1 : tensor<1xf32>) outs(%arg0, %0 : tensor<1xf32>, tensor<1xf32>) {
    ^bb0(%in: f32, %out: f32, %out_0: f32):
      %3 = math.absf %in : f32
      linalg.yield %cst, %3 : f32, f32
    } -> (tensor<1xf32>, tensor<1xf32>)
    %2 = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>], iterator_types = ["parallel"]} ins(%arg1, %1#1 : tensor<1xf32>, tensor<1xf32>) outs(%arg0 : tensor<1xf32>) {
    ^bb0(%in: f32, %in_0: f32, %out: f32):
      %3 = math.powf %in_0, %in_0 : f32
      linalg.yield %3 : f32
    } -> tensor<1xf32>
    return %2 : tensor<1xf32>
  }
}