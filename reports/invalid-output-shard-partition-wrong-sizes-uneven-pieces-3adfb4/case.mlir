// RUN: mlir-opt %s --pass-pipeline='builtin.module(func.func(shard-partition))'
shard.grid @g(shape = 2)
func.func @f(%arg0: tensor<1x1xi32>, %arg1: tensor<1x1xi32>) -> tensor<1x1xi32> {
  %sharding = shard.sharding @g split_axes = [[0]] : !shard.sharding
  %sharding_annotated = shard.shard %arg1 to %sharding annotate_for_users : tensor<1x1xi32>
  %sharding_0 = shard.sharding @g split_axes = [[0]] : !shard.sharding
  %sharding_annotated_1 = shard.shard %arg0 to %sharding_0 annotate_for_users : tensor<1x1xi32>
  %0 = tosa.add %sharding_annotated, %sharding_annotated_1 : (tensor<1x1xi32>, tensor<1x1xi32>) -> tensor<1x1xi32>
  %sharding_2 = shard.sharding @g split_axes = [[0]] : !shard.sharding
  %sharding_annotated_3 = shard.shard %0 to %sharding_2 : tensor<1x1xi32>
  return %sharding_annotated_3 : tensor<1x1xi32>
}
