// RUN: mlir-opt %s --pass-pipeline='builtin.module(func.func(shard-partition))'
shard.grid @g(shape = 2)
func.func @f(%arg0: tensor<2x2x2xf32>, %arg1: tensor<1x2x2xf32>) -> tensor<2x2x2xf32> {
  %sharding = shard.sharding @g split_axes = [[]] : !shard.sharding
  %sharding_annotated = shard.shard %arg0 to %sharding : tensor<2x2x2xf32>
  %sharding_0 = shard.sharding @g split_axes = [[], [0]] : !shard.sharding
  %sharding_annotated_1 = shard.shard %arg1 to %sharding_0 annotate_for_users : tensor<1x2x2xf32>
  %0 = tosa.maximum %sharding_annotated, %sharding_annotated_1 : (tensor<2x2x2xf32>, tensor<1x2x2xf32>) -> tensor<2x2x2xf32>
  %sharding_2 = shard.sharding @g split_axes = [[], [0]] : !shard.sharding
  %sharding_annotated_3 = shard.shard %0 to %sharding_2 : tensor<2x2x2xf32>
  return %sharding_annotated_3 : tensor<2x2x2xf32>
}
