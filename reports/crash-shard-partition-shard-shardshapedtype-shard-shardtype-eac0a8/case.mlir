// RUN: mlir-opt %s --pass-pipeline='builtin.module(func.func(shard-partition))'
shard.grid @g(shape = 2)
func.func @f(%arg0: tensor<1xf32>) -> (tensor<1xf32>, tensor<1xf32>) {
  %0 = tensor.empty() : tensor<1xf32>
  %sharding = shard.sharding @g split_axes = [[]] : !shard.sharding
  %sharding_annotated = shard.shard %arg0 to %sharding annotate_for_users : tensor<1xf32>
  return %sharding_annotated, %0 : tensor<1xf32>, tensor<1xf32>
}
