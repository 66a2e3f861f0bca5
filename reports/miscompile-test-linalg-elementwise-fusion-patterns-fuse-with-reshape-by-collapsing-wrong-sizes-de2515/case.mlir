// RUN: mlir-opt %s --pass-pipeline='builtin.module(func.func(test-linalg-elementwise-fusion-patterns{fuse-with-reshape-by-collapsing}))'
func.func @f(%arg0: f32, %arg1: tensor<f32>) -> tensor<2x2x2xf32> {
  %expanded = tensor.expand_shape %arg1 [] output_shape [1, 1, 1] : tensor<f32> into tensor<1x1x1xf32>
  %padded = tensor.pad %expanded low[1, 1, 1] high[0, 0, 0] {
  ^bb0(%arg2: index, %arg3: index, %arg4: index):
    tensor.yield %arg0 : f32
  } : tensor<1x1x1xf32> to tensor<2x2x2xf32>
  return %padded : tensor<2x2x2xf32>
}
