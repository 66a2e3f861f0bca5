// RUN: mlir-opt %s --pass-pipeline='builtin.module(func.func(shard-partition))'
shard.grid @g(shape = 2x2)
func.func @f(%arg0: tensor<2x2x2xf32>, %arg1: tensor<2x2x2xf32>, %arg2: tensor<1xf32>) -> tensor<2x2x2xf32> {
  %sharding = shard.sharding @g split_axes = [[1], [], []] : !shard.sharding
  %sharding_annotated = shard.shard %arg0 to %sharding : tensor<2x2x2xf32>
  %sharding_0 = shard.sharding @g split_axes = [[0]] : !shard.sharding
  %sharding_annotated_1 = shard.shard %sharding_annotated to %sharding_0 annotate_for_users : tensor<2x2x2xf32>
  %sharding_2 = shard.sharding @g split_axes = [[0]] : !shard.sharding
  %sharding_annotated_3 = shard.shard %arg1 to %sharding_2 annotate_for_users : tensor<2x2x2xf32>
  %sharding_4 = shard.sharding @g split_axes = [[]] : !shard.sharding
  %sharding_annotated_5 = shard.shard %arg2 to %sharding_4 annotate_for_users : tensor<1xf32>
  %0 = tosa.matmul %sharding_annotated_1, %sharding_annotated_3, %sharding_annotated_5, %sharding_annotated_5 : (tensor<2x2x2xf32>, tensor<2x2x2xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<2x2x2xf32>
  return %0 : tensor<2x2x2xf32>
}
