// RUN: mlir-opt %s --pass-pipeline='builtin.module(func.func(test-linalg-elementwise-fusion-patterns{collapse-dimensions-control=1,2}))'
func.func @f(%arg0: tensor<2x?x2xf32>, %arg1: tensor<1x2xf32>, %arg2: tensor<2x2x?xf32>) -> tensor<2x2x?xf32> {
  %0 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3, d4) -> (d0, d1 + d3, d2 + d4)>, affine_map<(d0, d1, d2, d3, d4) -> (d3, d4)>, affine_map<(d0, d1, d2, d3, d4) -> (d0, d1, d2)>], iterator_types = ["parallel", "parallel", "parallel", "reduction", "reduction"]} ins(%arg0, %arg1 : tensor<2x?x2xf32>, tensor<1x2xf32>) outs(%arg2 : tensor<2x2x?xf32>) {
  ^bb0(%in: f32, %in_0: f32, %out: f32):
    linalg.yield %in : f32
  } -> tensor<2x2x?xf32>
  return %0 : tensor<2x2x?xf32>
}
