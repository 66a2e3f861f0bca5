// RUN: mlir-opt %s --pass-pipeline='builtin.module(func.func(sharding-propagation{traversal=forward}),func.func(shard-partition))'
shard.grid @g(shape = 2x3)
func.func @f(%a0: tensor<3x6xi32>, %a1: tensor<3xi32>, %a2: i32) -> (tensor<3xi32>) {
  %v0 = tosa.maximum %a0, %a0 : (tensor<3x6xi32>, tensor<3x6xi32>) -> tensor<3x6xi32>
  %v1 = shard.sharding @g split_axes = [[], [0]] : !shard.sharding
  %v2 = shard.shard %v0 to %v1 annotate_for_users : tensor<3x6xi32>
  %v7 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0)>], iterator_types = ["parallel", "reduction"]} ins(%v2 : tensor<3x6xi32>) outs(%a1 : tensor<3xi32>) {
  ^bb0(%v3: i32, %v4: i32):
    %v5 = arith.minsi %v4, %v3 : i32
    %v6 = arith.divsi %v5, %a2 : i32
    linalg.yield %v6 : i32
  } -> tensor<3xi32>
  return %v7 : tensor<3xi32>
}
