// RUN: mlir-opt %s --pass-pipeline='builtin.module(func.func(test-linalg-elementwise-fusion-patterns{fuse-multiuse-producer}))'
func.func @f(%arg0: i8, %arg1: tensor<2xi32>, %arg2: tensor<1xi32>, %arg3: tensor<1xi32>, %arg4: tensor<1xi32>) -> (tensor<2xi32>, tensor<1xi32>, tensor<1xi32>) {
  %0 = linalg.generic {indexing_maps = [affine_map<(d0) -> ()>, affine_map<(d0) -> (d0)>], iterator_types = ["parallel"]} ins(%arg0 : i8) outs(%arg1 : tensor<2xi32>) {
  ^bb0(%in: i8, %out: i32):
    %2 = arith.extui %in : i8 to i32
    linalg.yield %2 : i32
  } -> tensor<2xi32>
  %1 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0 + d1)>, affine_map<(d0, d1) -> (d1)>, affine_map<(d0, d1) -> (d0)>], iterator_types = ["parallel", "reduction"]} ins(%0, %arg4 : tensor<2xi32>, tensor<1xi32>) outs(%arg3 : tensor<1xi32>) {
  ^bb0(%in: i32, %in_0: i32, %out: i32):
    linalg.yield %out : i32
  } -> tensor<1xi32>
  return %0, %arg2, %1 : tensor<2xi32>, tensor<1xi32>, tensor<1xi32>
}
