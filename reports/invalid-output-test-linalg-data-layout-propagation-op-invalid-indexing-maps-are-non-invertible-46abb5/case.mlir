// RUN: mlir-opt %s --pass-pipeline='builtin.module(func.func(test-linalg-data-layout-propagation))'
func.func @f(%arg0: i32, %arg1: tensor<2x1x2x2x2x2xi32>, %arg2: tensor<2x1x2x2x1x1x2x2xi32>) -> tensor<2x1x2x2x1x1x2x2xi32> {
  %0 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3, d4) -> ()>, affine_map<(d0, d1, d2, d3, d4) -> (d0, d1, d2, d3, d4, d4)>], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel"]} ins(%arg0 : i32) outs(%arg1 : tensor<2x1x2x2x2x2xi32>) {
  ^bb0(%in: i32, %out: i32):
    linalg.yield %in : i32
  } -> tensor<2x1x2x2x2x2xi32>
  %pack = linalg.pack %0 inner_dims_pos = [5, 4] inner_tiles = [2, 2] into %arg2 : tensor<2x1x2x2x2x2xi32> -> tensor<2x1x2x2x1x1x2x2xi32>
  return %pack : tensor<2x1x2x2x1x1x2x2xi32>
}
