// RUN: mlir-opt %s --pass-pipeline='builtin.module(canonicalize)'
func.func @f(%arg0: tensor<1xi8>, %arg1: tensor<1xf32>) -> tensor<1xf32> {
  %cst = arith.constant dense<0.000000e+00> : tensor<1xf32>
  %0 = tosa.mul %cst, %arg1, %arg0 : (tensor<1xf32>, tensor<1xf32>, tensor<1xi8>) -> tensor<1xf32>
  return %0 : tensor<1xf32>
}
