// RUN: mlir-opt %s --pass-pipeline='builtin.module(linalg-fold-unit-extent-dims)'
func.func @f(%arg0: tensor<2x2xi32>) -> tensor<2x2xi32> {
  %0 = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0, d0)>], iterator_types = ["parallel"]} outs(%arg0 : tensor<2x2xi32>) {
  ^bb0(%out: i32):
    linalg.yield %out : i32
  } -> tensor<2x2xi32>
  return %0 : tensor<2x2xi32>
}
