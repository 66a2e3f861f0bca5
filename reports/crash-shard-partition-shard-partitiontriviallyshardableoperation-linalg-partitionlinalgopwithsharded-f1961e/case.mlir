// RUN: mlir-opt %s --pass-pipeline='builtin.module(func.func(shard-partition))'
shard.grid @g(shape = 2)
func.func @f(%arg0: tensor<2x2xf32>, %arg1: tensor<f32>) -> tensor<f32> {
  %sharding = shard.sharding @g split_axes = [[0]] halo_sizes = [1, 0] : !shard.sharding
  %sharding_annotated = shard.shard %arg0 to %sharding : tensor<2x2xf32>
  %sharding_0 = shard.sharding @g split_axes = [[], [0]] : !shard.sharding
  %sharding_annotated_1 = shard.shard %sharding_annotated to %sharding_0 annotate_for_users : tensor<2x2xf32>
  %0 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> ()>], iterator_types = ["reduction", "reduction"]} ins(%sharding_annotated_1 : tensor<2x2xf32>) outs(%arg1 : tensor<f32>) {
  ^bb0(%in: f32, %out: f32):
    %1 = arith.addf %in, %out : f32
    linalg.yield %1 : f32
  } -> tensor<f32>
  return %0 : tensor<f32>
}
