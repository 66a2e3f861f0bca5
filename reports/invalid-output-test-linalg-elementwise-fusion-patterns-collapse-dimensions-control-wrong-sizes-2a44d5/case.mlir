// RUN: mlir-opt %s --pass-pipeline='builtin.module(func.func(test-linalg-elementwise-fusion-patterns{collapse-dimensions-control=1,2}))'
func.func @f(%arg0: tensor<1xi1>, %arg1: tensor<1x1x1xi8>, %arg2: tensor<1x2x1xi1>) -> tensor<1x1x1xi8> {
  %0 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d0, d1 * 2, d2 + d3 * 2)>, affine_map<(d0, d1, d2, d3) -> (d3)>, affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%arg2, %arg0 : tensor<1x2x1xi1>, tensor<1xi1>) outs(%arg1 : tensor<1x1x1xi8>) {
  ^bb0(%in: i1, %in_0: i1, %out: i8):
    linalg.yield %out : i8
  } -> tensor<1x1x1xi8>
  return %0 : tensor<1x1x1xi8>
}
