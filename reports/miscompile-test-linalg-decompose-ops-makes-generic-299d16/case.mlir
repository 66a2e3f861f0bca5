// RUN: mlir-opt %s --pass-pipeline='builtin.module(func.func(test-linalg-decompose-ops))'
func.func @f(%arg0: tensor<1xf32>, %arg1: tensor<1xf32>) -> tensor<1xf32> {
  %0 = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>], iterator_types = ["parallel"]} ins(%arg1 : tensor<1xf32>) outs(%arg0 : tensor<1xf32>) {
  ^bb0(%in: f32, %out: f32):
    %1 = math.absf %in : f32
    %2 = math.powf %out, %1 : f32
    linalg.yield %2 : f32
  } -> tensor<1xf32>
  return %0 : tensor<1xf32>
}
