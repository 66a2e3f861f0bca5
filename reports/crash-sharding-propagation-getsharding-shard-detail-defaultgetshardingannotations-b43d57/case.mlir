// RUN: mlir-opt %s --pass-pipeline='builtin.module(func.func(sharding-propagation))'
shard.grid @g(shape = 2)
func.func @f(%arg0: tensor<1x1x2xi32>, %arg1: tensor<1xi8>, %arg2: tensor<2x1x2xi32>) -> tensor<2x1x2xi32> {
  %0 = tosa.mul %arg2, %arg0, %arg1 : (tensor<2x1x2xi32>, tensor<1x1x2xi32>, tensor<1xi8>) -> tensor<2x1x2xi32>
  %sharding = shard.sharding @g split_axes = [[], [], [0]] : !shard.sharding
  %sharding_annotated = shard.shard %0 to %sharding : tensor<2x1x2xi32>
  return %sharding_annotated : tensor<2x1x2xi32>
}
