// RUN: mlir-opt %s --pass-pipeline='builtin.module(func.func(shard-partition))'
shard.grid @g(shape = 2x2)
func.func @f(%arg0: tensor<4x2xi32>, %arg1: tensor<4x4xi32>, %arg2: tensor<2x4xi32>) -> tensor<4x4xi32> {
  %sharding = shard.sharding @g split_axes = [[], [1]] : !shard.sharding
  %sharding_annotated = shard.shard %arg0 to %sharding : tensor<4x2xi32>
  %sharding_0 = shard.sharding @g split_axes = [[1, 0]] : !shard.sharding
  %sharding_annotated_1 = shard.shard %arg1 to %sharding_0 : tensor<4x4xi32>
  %sharding_2 = shard.sharding @g split_axes = [[]] : !shard.sharding
  %sharding_annotated_3 = shard.shard %arg2 to %sharding_2 annotate_for_users : tensor<2x4xi32>
  %sharding_4 = shard.sharding @g split_axes = [[]] : !shard.sharding
  %sharding_annotated_5 = shard.shard %sharding_annotated_1 to %sharding_4 annotate_for_users : tensor<4x4xi32>
  %0 = linalg.matmul ins(%sharding_annotated, %sharding_annotated_3 : tensor<4x2xi32>, tensor<2x4xi32>) outs(%sharding_annotated_5 : tensor<4x4xi32>) -> tensor<4x4xi32>
  return %0 : tensor<4x4xi32>
}
