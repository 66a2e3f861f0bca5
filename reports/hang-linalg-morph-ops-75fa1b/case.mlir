// RUN: mlir-opt %s --pass-pipeline='builtin.module(linalg-morph-ops{named-to-generic generic-to-named})'
func.func @f(%arg0: tensor<i32>, %arg1: i32) -> tensor<i32> {
  %0 = linalg.generic {indexing_maps = [affine_map<() -> ()>, affine_map<() -> ()>], iterator_types = []} ins(%arg1 : i32) outs(%arg0 : tensor<i32>) {
  ^bb0(%in: i32, %out: i32):
    linalg.yield %in : i32
  } -> tensor<i32>
  return %0 : tensor<i32>
}
