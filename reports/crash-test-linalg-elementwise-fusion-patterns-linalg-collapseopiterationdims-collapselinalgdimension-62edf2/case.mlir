// RUN: mlir-opt %s --pass-pipeline='builtin.module(func.func(test-linalg-elementwise-fusion-patterns{collapse-dimensions-control=1,2}))'
func.func @f(%arg0: tensor<1x1x1xi32>, %arg1: tensor<1x1x1x1xi32>) -> tensor<1x1x1x1xi32> {
  %0 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1, d2)>, affine_map<(d0, d1, d2) -> (d0, d1, d2, 0)>], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg0 : tensor<1x1x1xi32>) outs(%arg1 : tensor<1x1x1x1xi32>) {
  ^bb0(%in: i32, %out: i32):
    linalg.yield %in : i32
  } -> tensor<1x1x1x1xi32>
  return %0 : tensor<1x1x1x1xi32>
}
