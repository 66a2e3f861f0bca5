// RUN: mlir-opt %s --pass-pipeline='builtin.module(func.func(shard-partition))'
shard.grid @g(shape = 2)
func.func @f(%arg0: tensor<1x1x1x2xi32>, %arg1: tensor<1x1xi32>, %arg2: i32) -> tensor<1x1xi32> {
  %sharding = shard.sharding @g split_axes = [[], [], [], [0]] : !shard.sharding
  %sharding_annotated = shard.shard %arg0 to %sharding annotate_for_users : tensor<1x1x1x2xi32>
  %sharding_0 = shard.sharding @g split_axes = [[]] : !shard.sharding
  %sharding_annotated_1 = shard.shard %arg1 to %sharding_0 annotate_for_users : tensor<1x1xi32>
  %0 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>, affine_map<(d0, d1, d2, d3) -> (d0, d1)>], iterator_types = ["parallel", "parallel", "reduction", "reduction"]} ins(%sharding_annotated : tensor<1x1x1x2xi32>) outs(%sharding_annotated_1 : tensor<1x1xi32>) {
  ^bb0(%in: i32, %out: i32):
    %1 = arith.addi %out, %in : i32
    %2 = arith.floordivsi %1, %arg2 : i32
    linalg.yield %2 : i32
  } -> tensor<1x1xi32>
  %sharding_2 = shard.sharding @g split_axes = [[]] : !shard.sharding
  %sharding_annotated_3 = shard.shard %0 to %sharding_2 : tensor<1x1xi32>
  return %sharding_annotated_3 : tensor<1x1xi32>
}
