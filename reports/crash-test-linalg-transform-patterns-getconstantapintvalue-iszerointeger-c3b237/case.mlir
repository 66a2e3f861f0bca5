// RUN: mlir-opt %s --pass-pipeline='builtin.module(func.func(test-linalg-transform-patterns{test-decompose-linalg-pack}))'
func.func @f(%arg0: tensor<2x2x?x?x2xi32>, %arg1: i32, %arg2: tensor<2x1x?x?x2x2xi32>) -> tensor<2x1x?x?x2x2xi32> {
  %pack = linalg.pack %arg0 padding_value(%arg1 : i32) inner_dims_pos = [1] inner_tiles = [2] into %arg2 : tensor<2x2x?x?x2xi32> -> tensor<2x1x?x?x2x2xi32>
  return %pack : tensor<2x1x?x?x2x2xi32>
}
