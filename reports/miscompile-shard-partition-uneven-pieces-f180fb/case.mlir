// RUN: mlir-opt %s --pass-pipeline='builtin.module(func.func(shard-partition))'
shard.grid @g(shape = 2)
func.func @f(%arg0: tensor<1x1x1xf32>) -> tensor<1x1x1xf32> {
  %sharding = shard.sharding @g split_axes = [[0]] : !shard.sharding
  %sharding_annotated = shard.shard %arg0 to %sharding annotate_for_users : tensor<1x1x1xf32>
  return %sharding_annotated : tensor<1x1x1xf32>
}
