// RUN: mlir-opt %s --pass-pipeline='builtin.module(linalg-fold-unit-extent-dims,linalg-fuse-elementwise-ops)'
func.func @f(%arg0: tensor<2x2xi32>, %arg1: tensor<1xi32>, %arg2: tensor<3x?xi32>) -> tensor<1xi32> {
  %0 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0 + d1, d2)>, affine_map<(d0, d1, d2) -> (d1, d2)>, affine_map<(d0, d1, d2) -> (d0)>], iterator_types = ["parallel", "reduction", "reduction"]} ins(%arg2, %arg0 : tensor<3x?xi32>, tensor<2x2xi32>) outs(%arg1 : tensor<1xi32>) {
  ^bb0(%in: i32, %in_0: i32, %out: i32):
    %1 = arith.addi %in, %in_0 : i32
    linalg.yield %1 : i32
  } -> tensor<1xi32>
  return %0 : tensor<1xi32>
}
