// RUN: mlir-opt %s --pass-pipeline='builtin.module(func.func(shard-partition))'
shard.grid @g(shape = 2)
func.func @f(%arg0: tensor<1xf32>, %arg1: tensor<1xf32>) -> tensor<1xf32> {
  %0 = "tosa.const"() <{values = dense<3.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
  %sharding = shard.sharding @g split_axes = [[]] : !shard.sharding
  %sharding_annotated = shard.shard %arg0 to %sharding annotate_for_users : tensor<1xf32>
  %sharding_0 = shard.sharding @g split_axes = [[]] : !shard.sharding
  %sharding_annotated_1 = shard.shard %arg1 to %sharding_0 annotate_for_users : tensor<1xf32>
  %1 = linalg.add ins(%sharding_annotated, %0 : tensor<1xf32>, tensor<1xf32>) outs(%sharding_annotated_1 : tensor<1xf32>) -> tensor<1xf32>
  return %1 : tensor<1xf32>
}
