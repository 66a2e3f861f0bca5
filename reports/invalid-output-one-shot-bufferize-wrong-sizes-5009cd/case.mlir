// RUN: mlir-opt %s --pass-pipeline='builtin.module(one-shot-bufferize)'
func.func @f(%arg0: tensor<27xi32>, %arg1: index) -> tensor<3x1x3x3x1xi32> {
  %expanded = tensor.expand_shape %arg0 [[0, 1, 2, 3, 4]] output_shape [3, 1, %arg1, 3, 1] : tensor<27xi32> into tensor<3x1x3x3x1xi32>
  return %expanded : tensor<3x1x3x3x1xi32>
}
