// RUN: mlir-opt %s --pass-pipeline='builtin.module(func.func(sharding-propagation),func.func(shard-partition))'
shard.grid @g(shape = 2)
func.func @f(%arg0: tensor<2x2x2xi32>, %arg1: tensor<2x2xi32>, %arg2: tensor<2x2xi32>, %arg3: tensor<2xi32>, %arg4: tensor<i32>, %arg5: i32) -> (tensor<i32>, tensor<2x2xi32>) {
  %0:2 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1, d2)>, affine_map<(d0, d1, d2) -> (d0, d1)>, affine_map<(d0, d1, d2) -> (d0, d1)>], iterator_types = ["parallel", "parallel", "reduction"]} ins(%arg0 : tensor<2x2x2xi32>) outs(%arg1, %arg2 : tensor<2x2xi32>, tensor<2x2xi32>) {
  ^bb0(%in: i32, %out: i32, %out_0: i32):
    linalg.yield %in, %out_0 : i32, i32
  } -> (tensor<2x2xi32>, tensor<2x2xi32>)
  %sharding = shard.sharding @g split_axes = [[], [0]] : !shard.sharding
  %sharding_annotated = shard.shard %0#0 to %sharding annotate_for_users : tensor<2x2xi32>
  %1 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d1, d0)>, affine_map<(d0, d1) -> (d0)>], iterator_types = ["parallel", "reduction"]} ins(%sharding_annotated : tensor<2x2xi32>) outs(%arg3 : tensor<2xi32>) {
  ^bb0(%in: i32, %out: i32):
    %3 = arith.addi %out, %in : i32
    linalg.yield %3 : i32
  } -> tensor<2xi32>
  %2 = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> ()>], iterator_types = ["reduction"]} ins(%1 : tensor<2xi32>) outs(%arg4 : tensor<i32>) {
  ^bb0(%in: i32, %out: i32):
    %3 = arith.addi %out, %arg5 : i32
    linalg.yield %3 : i32
  } -> tensor<i32>
  return %2, %0#1 : tensor<i32>, tensor<2x2xi32>
}
