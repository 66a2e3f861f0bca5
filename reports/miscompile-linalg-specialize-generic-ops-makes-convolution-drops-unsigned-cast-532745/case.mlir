// RUN: mlir-opt %s --pass-pipeline='builtin.module(linalg-specialize-generic-ops)'
func.func @f(%arg0: tensor<1x1xi1>, %arg1: tensor<1x1xi1>, %arg2: tensor<1x1xi8>) -> tensor<1x1xi8> {
  %0 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d0 + d2, d1 + d3)>, affine_map<(d0, d1, d2, d3) -> (d2, d3)>, affine_map<(d0, d1, d2, d3) -> (d0, d1)>], iterator_types = ["parallel", "parallel", "reduction", "reduction"]} ins(%arg0, %arg1 : tensor<1x1xi1>, tensor<1x1xi1>) outs(%arg2 : tensor<1x1xi8>) {
  ^bb0(%in: i1, %in_0: i1, %out: i8):
    %1 = arith.extsi %in : i1 to i8
    %2 = arith.extui %in_0 : i1 to i8
    %3 = arith.muli %1, %2 : i8
    %4 = arith.addi %out, %3 : i8
    linalg.yield %4 : i8
  } -> tensor<1x1xi8>
  return %0 : tensor<1x1xi8>
}
