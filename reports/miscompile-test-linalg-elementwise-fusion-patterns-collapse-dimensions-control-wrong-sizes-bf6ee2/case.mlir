// RUN: mlir-opt %s --pass-pipeline='builtin.module(func.func(test-linalg-elementwise-fusion-patterns{collapse-dimensions-control=1,2}))'
func.func @f(%arg0: tensor<?x?xi8>, %arg1: tensor<?x?x1xi32>, %arg2: tensor<2x2x1xi8>) -> tensor<?x?x1xi32> {
  %0 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3, d4) -> (d0, d1 + d3, d2 + d4)>, affine_map<(d0, d1, d2, d3, d4) -> (d3, d4)>, affine_map<(d0, d1, d2, d3, d4) -> (d0, d1, d2)>], iterator_types = ["parallel", "parallel", "parallel", "reduction", "reduction"]} ins(%arg2, %arg0 : tensor<2x2x1xi8>, tensor<?x?xi8>) outs(%arg1 : tensor<?x?x1xi32>) {
  ^bb0(%in: i8, %in_0: i8, %out: i32):
    linalg.yield %out : i32
  } -> tensor<?x?x1xi32>
  return %0 : tensor<?x?x1xi32>
}
