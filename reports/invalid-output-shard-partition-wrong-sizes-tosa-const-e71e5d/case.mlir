// RUN: mlir-opt %s --pass-pipeline='builtin.module(func.func(shard-partition))'
shard.grid @g(shape = 3)
func.func @f(%arg0: tensor<3x3x3x3xi32>) -> tensor<3x3x3xi32> {
  %0 = "tosa.const"() <{values = dense<3> : tensor<3x3x3xi32>}> : () -> tensor<3x3x3xi32>
  %sharding = shard.sharding @g split_axes = [[], [], [0], []] : !shard.sharding
  %sharding_annotated = shard.shard %arg0 to %sharding annotate_for_users : tensor<3x3x3x3xi32>
  %sharding_0 = shard.sharding @g split_axes = [[], [], [0]] : !shard.sharding
  %sharding_annotated_1 = shard.shard %0 to %sharding_0 annotate_for_users : tensor<3x3x3xi32>
  %1 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>, affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%sharding_annotated : tensor<3x3x3x3xi32>) outs(%sharding_annotated_1 : tensor<3x3x3xi32>) {
  ^bb0(%in: i32, %out: i32):
    %2 = arith.addi %in, %out : i32
    linalg.yield %2 : i32
  } -> tensor<3x3x3xi32>
  %sharding_2 = shard.sharding @g split_axes = [[], [], [0]] : !shard.sharding
  %sharding_annotated_3 = shard.shard %1 to %sharding_2 : tensor<3x3x3xi32>
  return %sharding_annotated_3 : tensor<3x3x3xi32>
}
