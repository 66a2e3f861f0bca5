// RUN: mlir-opt %s --pass-pipeline='builtin.module(arith-expand)'
func.func @f(%arg0: tensor<3x7xf32>, %arg1: tensor<3x3x3xf32>, %arg2: tensor<3x7x3xf32>, %arg3: tensor<3xf32>) -> tensor<3x3x3xf32> {
  %0 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1)>, affine_map<(d0, d1, d2) -> (d0, d1, d2)>], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg0 : tensor<3x7xf32>) outs(%arg2 : tensor<3x7x3xf32>) {
  ^bb0(%in: f32, %out: f32):
    linalg.yield %in : f32
  } -> tensor<3x7x3xf32>
  %1 = linalg.pooling_nwc_max {dilations = dense<1> : tensor<1xi64>, strides = dense<2> : tensor<1xi64>} ins(%0, %arg3 : tensor<3x7x3xf32>, tensor<3xf32>) outs(%arg1 : tensor<3x3x3xf32>) -> tensor<3x3x3xf32>
  return %1 : tensor<3x3x3xf32>
}
