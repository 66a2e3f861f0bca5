// RUN: mlir-opt %s --pass-pipeline='builtin.module(linalg-specialize-generic-ops)'
func.func @f(%arg0: tensor<1x1x1x1xi1>, %arg1: tensor<1x1xi1>, %arg2: tensor<1x1x1x1xi1>) -> tensor<1x1x1x1xi1> {
  %0 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, d1 * 2 + d4 * 2, d2 + d5 * 2, d3)>, affine_map<(d0, d1, d2, d3, d4, d5) -> (d4, d5)>, affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, d1, d2, d3)>], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction", "reduction"]} ins(%arg0, %arg1 : tensor<1x1x1x1xi1>, tensor<1x1xi1>) outs(%arg2 : tensor<1x1x1x1xi1>) {
  ^bb0(%in: i1, %in_0: i1, %out: i1):
    %1 = arith.maxui %out, %in : i1
    linalg.yield %1 : i1
  } -> tensor<1x1x1x1xi1>
  return %0 : tensor<1x1x1x1xi1>
}
