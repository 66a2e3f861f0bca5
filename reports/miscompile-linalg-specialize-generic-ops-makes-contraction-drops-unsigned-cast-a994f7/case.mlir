// RUN: mlir-opt %s --pass-pipeline='builtin.module(linalg-specialize-generic-ops)'
func.func @f(%arg0: tensor<1x1xi8>, %arg1: tensor<1x1xi32>, %arg2: tensor<1x1xi32>) -> tensor<1x1xi32> {
  %0 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d2)>, affine_map<(d0, d1, d2) -> (d2, d1)>, affine_map<(d0, d1, d2) -> (d0, d1)>], iterator_types = ["parallel", "parallel", "reduction"]} ins(%arg2, %arg0 : tensor<1x1xi32>, tensor<1x1xi8>) outs(%arg1 : tensor<1x1xi32>) {
  ^bb0(%in: i32, %in_0: i8, %out: i32):
    %1 = arith.extui %in_0 : i8 to i32
    %2 = arith.muli %in, %1 : i32
    %3 = arith.addi %out, %2 : i32
    linalg.yield %3 : i32
  } -> tensor<1x1xi32>
  return %0 : tensor<1x1xi32>
}
