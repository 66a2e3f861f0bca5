// RUN: mlir-opt %s --pass-pipeline='builtin.module(linalg-fuse-elementwise-ops)'
func.func @f(%arg0: tensor<2xi8>, %arg1: tensor<2xi8>, %arg2: tensor<2x2x2xi8>) -> tensor<2x2x2xi8> {
  %0 = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>], iterator_types = ["parallel"]} ins(%arg0 : tensor<2xi8>) outs(%arg1 : tensor<2xi8>) {
  ^bb0(%in: i8, %out: i8):
    %2 = arith.addi %out, %in : i8
    linalg.yield %2 : i8
  } -> tensor<2xi8>
  %1 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d1)>, affine_map<(d0, d1, d2) -> (d0, d1, d2)>], iterator_types = ["parallel", "parallel", "parallel"]} ins(%0 : tensor<2xi8>) outs(%arg2 : tensor<2x2x2xi8>) {
  ^bb0(%in: i8, %out: i8):
    linalg.yield %in : i8
  } -> tensor<2x2x2xi8>
  return %1 : tensor<2x2x2xi8>
}
