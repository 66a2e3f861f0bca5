// RUN: mlir-opt %s --pass-pipeline='builtin.module(func.func(test-linalg-elementwise-fusion-patterns{fuse-multiuse-producer}))'
func.func @f(%arg0: tensor<1x1xi32>, %arg1: tensor<1x1xi32>, %arg2: tensor<1x1xi32>, %arg3: tensor<1x1xi32>) -> tensor<1x1xi32> {
  %0 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>], iterator_types = ["parallel", "parallel"]} outs(%arg0 : tensor<1x1xi32>) {
  ^bb0(%out: i32):
    linalg.yield %out : i32
  } -> tensor<1x1xi32>
  %1:2 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>], iterator_types = ["parallel", "parallel"]} ins(%0 : tensor<1x1xi32>) outs(%arg2, %arg3 : tensor<1x1xi32>, tensor<1x1xi32>) {
  ^bb0(%in: i32, %out: i32, %out_0: i32):
    linalg.yield %out, %out_0 : i32, i32
  } -> (tensor<1x1xi32>, tensor<1x1xi32>)
  %2 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d1, d0)>], iterator_types = ["parallel", "parallel"]} ins(%1#1, %0 : tensor<1x1xi32>, tensor<1x1xi32>) outs(%arg1 : tensor<1x1xi32>) {
  ^bb0(%in: i32, %in_0: i32, %out: i32):
    linalg.yield %in : i32
  } -> tensor<1x1xi32>
  return %2 : tensor<1x1xi32>
}
