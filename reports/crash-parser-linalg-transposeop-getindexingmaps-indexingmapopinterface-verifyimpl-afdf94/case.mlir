// RUN: mlir-opt %s --pass-pipeline='builtin.module()'
func.func @f(%arg0: tensor<index>, %arg1: tensor<index>) -> tensor<index> {
  %transposed = linalg.transpose ins(%arg0 : tensor<index>) outs(%arg1 : tensor<index>) permutation = []  {chosen}
}
module attributes {transform.with_named_sequence} {
}
