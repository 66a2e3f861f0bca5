// RUN: mlir-opt %s --pass-pipeline='builtin.module(linalg-specialize-generic-ops)'
func.func @f(%arg0: i1, %arg1: tensor<1xi1>, %arg2: tensor<1xi1>) -> tensor<1xi1> {
  %0 = linalg.generic {indexing_maps = [affine_map<(d0) -> ()>, affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>], iterator_types = ["parallel"]} ins(%arg0, %arg1 : i1, tensor<1xi1>) outs(%arg2 : tensor<1xi1>) {
  ^bb0(%in: i1, %in_0: i1, %out: i1):
    linalg.yield %in : i1
  } -> tensor<1xi1>
  return %0 : tensor<1xi1>
}
