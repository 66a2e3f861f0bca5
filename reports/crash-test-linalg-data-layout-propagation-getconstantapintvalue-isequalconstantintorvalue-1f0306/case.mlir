// RUN: mlir-opt %s --pass-pipeline='builtin.module(func.func(test-linalg-data-layout-propagation))'
func.func @f(%arg0: tensor<1x1x3xi8>, %arg1: tensor<1x?x?x3xi8>, %arg2: tensor<1x?x?x?xi8>, %arg3: tensor<1x1x?x1xi8>, %arg4: tensor<1x3x3xi8>) -> tensor<1x1x?x1xi8> {
  %extracted_slice = tensor.extract_slice %arg4[0, 0, 2] [1, 3, 1] [1, 1, 1] : tensor<1x3x3xi8> to tensor<1x3x1xi8>
  %0 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d0, d2, d3)>, affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%extracted_slice : tensor<1x3x1xi8>) outs(%arg0 : tensor<1x1x3xi8>) {
  ^bb0(%in: i8, %out: i8):
    linalg.yield %out : i8
  } -> tensor<1x1x3xi8>
  %1 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3, d4, d5) -> (d4, d5, d3)>, affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, d1, d2, d3)>], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction", "reduction"]} ins(%0 : tensor<1x1x3xi8>) outs(%arg1 : tensor<1x?x?x3xi8>) {
  ^bb0(%in: i8, %out: i8):
    linalg.yield %out : i8
  } -> tensor<1x?x?x3xi8>
  %2 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d0, d4, d2 + d5, d3 * 2 + d6 * 2)>, affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d1, d4, d5, d6)>, affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d0, d1, d2, d3)>], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction", "reduction", "reduction"]} ins(%1, %arg2 : tensor<1x?x?x3xi8>, tensor<1x?x?x?xi8>) outs(%arg3 : tensor<1x1x?x1xi8>) {
  ^bb0(%in: i8, %in_0: i8, %out: i8):
    linalg.yield %in : i8
  } -> tensor<1x1x?x1xi8>
  return %2 : tensor<1x1x?x1xi8>
}
