// RUN: mlir-opt %s --pass-pipeline='builtin.module(func.func(shard-partition))'
shard.grid @g(shape = 0)
func.func @f(%a0: tensor<1x1xi32>) -> (tensor<1x1xi32>) {
  %v0 = shard.sharding @g split_axes = [[0]] : !shard.sharding
  %v1 = shard.shard %a0 to %v0 : tensor<1x1xi32>
  %v2 = shard.sharding @g split_axes = [[0]] : !shard.sharding
  %v3 = shard.shard %v1 to %v2 annotate_for_users : tensor<1x1xi32>
  return %v3 : tensor<1x1xi32>
}
