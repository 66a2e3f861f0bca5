// RUN: mlir-opt %s --pass-pipeline='builtin.module(func.func(test-linalg-data-layout-propagation))'
func.func @f(%arg0: tensor<?x2x?x3x3xi32>, %arg1: tensor<?x2x?x2x3x3x1x2xi32>, %arg2: tensor<3x2x?x?xi32>) -> tensor<3x2x?x?xi32> {
  %unpack = linalg.unpack %arg1 inner_dims_pos = [0, 1, 3] inner_tiles = [3, 1, 2] into %arg0 : tensor<?x2x?x2x3x3x1x2xi32> -> tensor<?x2x?x3x3xi32>
  %0 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d2, d1, d3, d0, d0)>, affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%unpack : tensor<?x2x?x3x3xi32>) outs(%arg2 : tensor<3x2x?x?xi32>) {
  ^bb0(%in: i32, %out: i32):
    linalg.yield %in : i32
  } -> tensor<3x2x?x?xi32>
  return %0 : tensor<3x2x?x?xi32>
}
