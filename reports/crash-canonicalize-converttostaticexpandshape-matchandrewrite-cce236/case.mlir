// RUN: mlir-opt %s --pass-pipeline='builtin.module(canonicalize)'
func.func @f(%arg0: tensor<?xf32>, %arg1: tensor<45xf32>) -> tensor<15x?xf32> {
  %0 = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>], iterator_types = ["parallel"]} ins(%arg1 : tensor<45xf32>) outs(%arg0 : tensor<?xf32>) {
  ^bb0(%in: f32, %out: f32):
    linalg.yield %in : f32
  } -> tensor<?xf32>
  %expanded = tensor.expand_shape %0 [[0, 1]] output_shape [15, 3] : tensor<?xf32> into tensor<15x?xf32>
  return %expanded : tensor<15x?xf32>
}
