// RUN: mlir-opt %s --pass-pipeline='builtin.module(func.func(sharding-propagation))'
shard.grid @g(shape = 2)
func.func @f(%arg0: tensor<f32>, %arg1: tensor<1xi8>, %arg2: tensor<f32>) -> tensor<f32> {
  %sharding = shard.sharding @g split_axes = [[]] : !shard.sharding
  %sharding_annotated = shard.shard %arg2 to %sharding annotate_for_users : tensor<f32>
  %0 = tosa.mul %sharding_annotated, %arg0, %arg1 : (tensor<f32>, tensor<f32>, tensor<1xi8>) -> tensor<f32>
  return %0 : tensor<f32>
}
