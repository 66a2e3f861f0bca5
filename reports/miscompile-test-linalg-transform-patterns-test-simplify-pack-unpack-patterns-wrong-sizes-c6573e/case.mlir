// RUN: mlir-opt %s --pass-pipeline='builtin.module(func.func(test-linalg-transform-patterns{test-simplify-pack-unpack-patterns}))'
func.func @f(%arg0: tensor<1x?xf32>, %arg1: tensor<1x?x2xf32>) -> tensor<1x?xf32> {
  %unpack = linalg.unpack %arg1 inner_dims_pos = [1] inner_tiles = [2] into %arg0 : tensor<1x?x2xf32> -> tensor<1x?xf32>
  return %unpack : tensor<1x?xf32>
}
