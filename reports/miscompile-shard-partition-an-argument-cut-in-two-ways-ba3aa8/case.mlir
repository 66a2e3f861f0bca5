// RUN: mlir-opt %s --pass-pipeline='builtin.module(func.func(shard-partition))'
shard.grid @g(shape = 2)
func.func @f(%arg0: tensor<?x2xi32>, %arg1: tensor<2x2xi32>) -> tensor<?x2xi32> {
  %sharding = shard.sharding @g split_axes = [[], [0]] : !shard.sharding
  %sharding_annotated = shard.shard %arg0 to %sharding annotate_for_users : tensor<?x2xi32>
  %sharding_0 = shard.sharding @g split_axes = [[0]] : !shard.sharding
  %sharding_annotated_1 = shard.shard %arg1 to %sharding_0 annotate_for_users : tensor<2x2xi32>
  %sharding_2 = shard.sharding @g split_axes = [[]] : !shard.sharding
  %sharding_annotated_3 = shard.shard %arg0 to %sharding_2 annotate_for_users : tensor<?x2xi32>
  %0 = linalg.matmul ins(%sharding_annotated, %sharding_annotated_1 : tensor<?x2xi32>, tensor<2x2xi32>) outs(%sharding_annotated_3 : tensor<?x2xi32>) -> tensor<?x2xi32>
  %sharding_4 = shard.sharding @g split_axes = [[]] : !shard.sharding
  %sharding_annotated_5 = shard.shard %0 to %sharding_4 : tensor<?x2xi32>
  return %sharding_annotated_5 : tensor<?x2xi32>
}
