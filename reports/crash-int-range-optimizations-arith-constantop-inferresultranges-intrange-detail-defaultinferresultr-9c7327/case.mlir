// RUN: mlir-opt %s --pass-pipeline='builtin.module(int-range-optimizations)'
func.func @f(%arg0: tensor<1x0x1xi8>, %arg1: tensor<1x1xi8>) -> (tensor<1x1x0xi8>, tensor<1x0x1xi8>, tensor<1x1xi8>) {
  %cst = arith.constant dense<> : tensor<1x1x0xi8>
  return %cst, %arg0, %arg1 : tensor<1x1x0xi8>, tensor<1x0x1xi8>, tensor<1x1xi8>
}
