// RUN: mlir-opt %s --pass-pipeline='builtin.module(func.func(test-linalg-data-layout-propagation))'
func.func @f(%arg0: tensor<2x2xi32>, %arg1: tensor<1x1x2x2xi32>, %arg2: tensor<2x2xi32>) -> tensor<2x2xi32> {
  %unpack = linalg.unpack %arg1 inner_dims_pos = [0, 1] inner_tiles = [2, 2] into %arg2 : tensor<1x1x2x2xi32> -> tensor<2x2xi32>
  %0 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d0)>, affine_map<(d0, d1) -> (d0, d1)>], iterator_types = ["parallel", "parallel"]} ins(%unpack : tensor<2x2xi32>) outs(%arg0 : tensor<2x2xi32>) {
  ^bb0(%in: i32, %out: i32):
    linalg.yield %in : i32
  } -> tensor<2x2xi32>
  return %0 : tensor<2x2xi32>
}
