// RUN: mlir-opt %s --pass-pipeline='builtin.module(canonicalize)'
func.func @f(%arg0: f32, %arg1: index, %arg2: index, %arg3: tensor<1x1xi8>, %arg4: tensor<1x1xf32>) -> i8 {
  %0 = linalg.fill ins(%arg0 : f32) outs(%arg4 : tensor<1x1xf32>) -> tensor<1x1xf32>
  %1 = linalg.copy ins(%0 : tensor<1x1xf32>) outs(%arg3 : tensor<1x1xi8>) -> tensor<1x1xi8>
  %extracted = tensor.extract %1[%arg2, %arg1] : tensor<1x1xi8>
  return %extracted : i8
}
