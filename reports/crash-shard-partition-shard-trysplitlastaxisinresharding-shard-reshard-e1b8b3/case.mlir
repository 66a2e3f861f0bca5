// RUN: mlir-opt %s --pass-pipeline='builtin.module(func.func(shard-partition))'
shard.grid @g(shape = 2)
func.func @f(%arg0: tensor<2x1xf32>) -> tensor<2x1xf32> {
  %sharding = shard.sharding @g split_axes = [[0]] sharded_dims_offsets = [0, 1, 2] : !shard.sharding
  %sharding_annotated = shard.shard %arg0 to %sharding : tensor<2x1xf32>
  %sharding_0 = shard.sharding @g split_axes = [[]] : !shard.sharding
  %sharding_annotated_1 = shard.shard %sharding_annotated to %sharding_0 annotate_for_users : tensor<2x1xf32>
  %sharding_2 = shard.sharding @g split_axes = [[0]] : !shard.sharding
  %sharding_annotated_3 = shard.shard %sharding_annotated_1 to %sharding_2 annotate_for_users : tensor<2x1xf32>
  return %sharding_annotated_3 : tensor<2x1xf32>
}
