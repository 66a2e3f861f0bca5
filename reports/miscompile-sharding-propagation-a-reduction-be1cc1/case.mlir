// RUN: mlir-opt %s --pass-pipeline='builtin.module(func.func(sharding-propagation))'
shard.grid @g(shape = 2)
func.func @f(%arg0: tensor<2x2xi32>, %arg1: tensor<2x2xi32>) -> tensor<2x2xi32> {
  %sharding = shard.sharding @g split_axes = [[], [0]] : !shard.sharding
  %sharding_annotated = shard.shard %arg1 to %sharding annotate_for_users : tensor<2x2xi32>
  %0 = linalg.matmul ins(%arg0, %arg0 : tensor<2x2xi32>, tensor<2x2xi32>) outs(%sharding_annotated : tensor<2x2xi32>) -> tensor<2x2xi32>
  return %0 : tensor<2x2xi32>
}
