// RUN: mlir-opt %s --pass-pipeline='builtin.module(func.func(sharding-propagation))'
shard.grid @g(shape = 2)
func.func @f(%arg0: tensor<i8>, %arg1: tensor<i8>) -> tensor<i8> {
  %sharding = shard.sharding @g split_axes = [[]] : !shard.sharding
  %sharding_annotated = shard.shard %arg0 to %sharding : tensor<i8>
  %0 = tosa.add %arg1, %sharding_annotated : (tensor<i8>, tensor<i8>) -> tensor<i8>
  return %0 : tensor<i8>
}
