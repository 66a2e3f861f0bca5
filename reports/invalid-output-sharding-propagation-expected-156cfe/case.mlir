// RUN: mlir-opt %s --pass-pipeline='builtin.module(func.func(sharding-propagation))'
shard.grid @g(shape = 2)
func.func @f(%arg0: tensor<i32>, %arg1: tensor<i32>) -> tensor<i32> {
  %0 = tosa.minimum %arg1, %arg0 : (tensor<i32>, tensor<i32>) -> tensor<i32>
  %sharding = shard.sharding @g split_axes = [[]] : !shard.sharding
  %sharding_annotated = shard.shard %0 to %sharding : tensor<i32>
  return %sharding_annotated : tensor<i32>
}
