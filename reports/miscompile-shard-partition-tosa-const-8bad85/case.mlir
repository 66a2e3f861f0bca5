// RUN: mlir-opt %s --pass-pipeline='builtin.module(func.func(shard-partition))'
shard.grid @g(shape = 3)
func.func @f(%arg0: tensor<3x1xi32>, %arg1: tensor<1xi8>) -> tensor<3x1xi32> {
  %0 = "tosa.const"() <{values = dense<3> : tensor<3x1xi32>}> : () -> tensor<3x1xi32>
  %sharding = shard.sharding @g split_axes = [[0]] : !shard.sharding
  %sharding_annotated = shard.shard %0 to %sharding annotate_for_users : tensor<3x1xi32>
  %sharding_0 = shard.sharding @g split_axes = [[0]] : !shard.sharding
  %sharding_annotated_1 = shard.shard %arg0 to %sharding_0 annotate_for_users : tensor<3x1xi32>
  %sharding_2 = shard.sharding @g split_axes = [[]] : !shard.sharding
  %sharding_annotated_3 = shard.shard %arg1 to %sharding_2 annotate_for_users : tensor<1xi8>
  %1 = tosa.mul %sharding_annotated, %sharding_annotated_1, %sharding_annotated_3 : (tensor<3x1xi32>, tensor<3x1xi32>, tensor<1xi8>) -> tensor<3x1xi32>
  %sharding_4 = shard.sharding @g split_axes = [[0]] : !shard.sharding
  %sharding_annotated_5 = shard.shard %1 to %sharding_4 : tensor<3x1xi32>
  return %sharding_annotated_5 : tensor<3x1xi32>
}
