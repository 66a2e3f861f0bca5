// RUN: mlir-opt %s --pass-pipeline='builtin.module(func.func(shard-partition))'
func.func @f(%arg0: tensor<1x1x1xi8>, %arg1: !shard.sharding) -> tensor<1x1x1xi8> {
  %sharding_annotated = shard.shard %arg0 to %arg1 annotate_for_users : tensor<1x1x1xi8>
  return %sharding_annotated : tensor<1x1x1xi8>
}
