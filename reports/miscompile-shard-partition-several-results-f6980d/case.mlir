// RUN: mlir-opt %s --pass-pipeline='builtin.module(func.func(shard-partition))'
shard.grid @g(shape = 2)
func.func @f(%arg0: tensor<2xf32>, %arg1: tensor<2xf32>, %arg2: tensor<2x2xf32>) -> (tensor<2xf32>, tensor<2xf32>) {
  %sharding = shard.sharding @g split_axes = [[], [0]] : !shard.sharding
  %sharding_annotated = shard.shard %arg2 to %sharding annotate_for_users : tensor<2x2xf32>
  %sharding_0 = shard.sharding @g split_axes = [[]] : !shard.sharding
  %sharding_annotated_1 = shard.shard %arg0 to %sharding_0 annotate_for_users : tensor<2xf32>
  %sharding_2 = shard.sharding @g split_axes = [[]] : !shard.sharding
  %sharding_annotated_3 = shard.shard %arg1 to %sharding_2 annotate_for_users : tensor<2xf32>
  %0:2 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0)>, affine_map<(d0, d1) -> (d0)>], iterator_types = ["parallel", "reduction"]} ins(%sharding_annotated : tensor<2x2xf32>) outs(%sharding_annotated_1, %sharding_annotated_3 : tensor<2xf32>, tensor<2xf32>) {
  ^bb0(%in: f32, %out: f32, %out_8: f32):
    %1 = arith.addf %out, %in : f32
    linalg.yield %1, %out_8 : f32, f32
  } -> (tensor<2xf32>, tensor<2xf32>)
  %sharding_4 = shard.sharding @g split_axes = [[]] : !shard.sharding
  %sharding_annotated_5 = shard.shard %0#1 to %sharding_4 : tensor<2xf32>
  %sharding_6 = shard.sharding @g split_axes = [[]] : !shard.sharding
  %sharding_annotated_7 = shard.shard %0#0 to %sharding_6 : tensor<2xf32>
  return %sharding_annotated_7, %sharding_annotated_5 : tensor<2xf32>, tensor<2xf32>
}
