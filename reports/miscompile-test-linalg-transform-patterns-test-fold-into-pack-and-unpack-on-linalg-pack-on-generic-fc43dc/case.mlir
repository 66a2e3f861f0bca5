// RUN: mlir-opt %s --pass-pipeline='builtin.module(func.func(test-linalg-transform-patterns{test-fold-into-pack-and-unpack}))'
func.func @f(%arg0: tensor<3x2xi1>, %arg1: i1, %arg2: tensor<2x2x2x1xi1>, %arg3: i1, %arg4: tensor<2x3xi1>) -> tensor<2x2x2x1xi1> {
  %0 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d1, d0)>], iterator_types = ["parallel", "parallel"]} ins(%arg4 : tensor<2x3xi1>) outs(%arg0 : tensor<3x2xi1>) {
  ^bb0(%in: i1, %out: i1):
    linalg.yield %arg3 : i1
  } -> tensor<3x2xi1>
  %pack = linalg.pack %0 padding_value(%arg1 : i1) inner_dims_pos = [0, 1] inner_tiles = [2, 1] into %arg2 : tensor<3x2xi1> -> tensor<2x2x2x1xi1>
  return %pack : tensor<2x2x2x1xi1>
}
