// RUN: mlir-opt %s --pass-pipeline='builtin.module(func.func(shard-partition))'
shard.grid @g(shape = 2)
func.func @f(%arg0: tensor<2x2xi8>, %arg1: tensor<2x2xi8>, %arg2: tensor<2x2x1x2xi8>) -> (tensor<2x2xi8>, tensor<2x2xi8>) {
  %sharding = shard.sharding @g split_axes = [[0]] : !shard.sharding
  %sharding_annotated = shard.shard %arg2 to %sharding annotate_for_users : tensor<2x2x1x2xi8>
  %sharding_0 = shard.sharding @g split_axes = [[], [0]] : !shard.sharding
  %sharding_annotated_1 = shard.shard %arg0 to %sharding_0 annotate_for_users : tensor<2x2xi8>
  %sharding_2 = shard.sharding @g split_axes = [[0]] : !shard.sharding
  %sharding_annotated_3 = shard.shard %arg1 to %sharding_2 annotate_for_users : tensor<2x2xi8>
  %0:2 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>, affine_map<(d0, d1, d2, d3) -> (d1, d0)>, affine_map<(d0, d1, d2, d3) -> (d0, d1)>, affine_map<(d0, d1, d2, d3) -> (d0, d1)>], iterator_types = ["parallel", "parallel", "reduction", "reduction"]} ins(%sharding_annotated, %sharding_annotated_1 : tensor<2x2x1x2xi8>, tensor<2x2xi8>) outs(%sharding_annotated_3, %sharding_annotated_3 : tensor<2x2xi8>, tensor<2x2xi8>) {
  ^bb0(%in: i8, %in_12: i8, %out: i8, %out_13: i8):
    linalg.yield %out, %out_13 : i8, i8
  } -> (tensor<2x2xi8>, tensor<2x2xi8>)
  %sharding_4 = shard.sharding @g split_axes = [[0]] : !shard.sharding
  %sharding_annotated_5 = shard.shard %0#1 to %sharding_4 : tensor<2x2xi8>
  %sharding_6 = shard.sharding @g split_axes = [[0]] : !shard.sharding
  %sharding_annotated_7 = shard.shard %0#0 to %sharding_6 : tensor<2x2xi8>
  %sharding_8 = shard.sharding @g split_axes = [[0]] : !shard.sharding
  %sharding_annotated_9 = shard.shard %arg0 to %sharding_8 annotate_for_users : tensor<2x2xi8>
  %1 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>], iterator_types = ["parallel", "parallel"]} ins(%sharding_annotated_7 : tensor<2x2xi8>) outs(%sharding_annotated_9 : tensor<2x2xi8>) {
  ^bb0(%in: i8, %out: i8):
    linalg.yield %out : i8
  } -> tensor<2x2xi8>
  %sharding_10 = shard.sharding @g split_axes = [[0]] : !shard.sharding
  %sharding_annotated_11 = shard.shard %1 to %sharding_10 : tensor<2x2xi8>
  return %sharding_annotated_11, %sharding_annotated_5 : tensor<2x2xi8>, tensor<2x2xi8>
}
