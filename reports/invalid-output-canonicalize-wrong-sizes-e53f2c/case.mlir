// RUN: mlir-opt %s --pass-pipeline='builtin.module(canonicalize)'
func.func @f(%arg0: tensor<?xi8>) -> tensor<?xi8> {
  %0 = arith.xori %arg0, %arg0 : tensor<?xi8>
  return %0 : tensor<?xi8>
}
