// RUN: mlir-opt %s --pass-pipeline='builtin.module(linalg-fold-unit-extent-dims)'
func.func @f(%arg0: tensor<1x?xi32>, %arg1: tensor<1xi32>, %arg2: tensor<?xi8>) -> tensor<?xi8> {
  %0 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (0, d0 + d1)>, affine_map<(d0, d1) -> (d0)>, affine_map<(d0, d1) -> (d1)>], iterator_types = ["reduction", "parallel"]} ins(%arg0, %arg1 : tensor<1x?xi32>, tensor<1xi32>) outs(%arg2 : tensor<?xi8>) {
  ^bb0(%in: i32, %in_0: i32, %out: i8):
    linalg.yield %out : i8
  } -> tensor<?xi8>
  return %0 : tensor<?xi8>
}
