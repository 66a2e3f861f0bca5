// RUN: mlir-opt %s --pass-pipeline='builtin.module(func.func(test-linalg-rank-reduce-contraction-ops))'
func.func @f(%arg0: tensor<1x1x1xi8>, %arg1: tensor<1x1x1xi32>, %arg2: tensor<1x1x1xi8>) -> tensor<1x1x1xi32> {
  %0 = linalg.batch_matmul {cast = #linalg.type_fn<cast_unsigned>} ins(%arg0, %arg2 : tensor<1x1x1xi8>, tensor<1x1x1xi8>) outs(%arg1 : tensor<1x1x1xi32>) -> tensor<1x1x1xi32>
  return %0 : tensor<1x1x1xi32>
}
