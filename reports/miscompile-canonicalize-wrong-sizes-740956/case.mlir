// RUN: mlir-opt %s --pass-pipeline='builtin.module(canonicalize)'
func.func @f(%arg0: tensor<?xi8>, %arg1: tensor<1xi8>) -> tensor<1xi8> {
  %0 = linalg.generic {indexing_maps = [affine_map<() -> (0)>, affine_map<() -> (0)>], iterator_types = []} ins(%arg0 : tensor<?xi8>) outs(%arg1 : tensor<1xi8>) {
  ^bb0(%in: i8, %out: i8):
    linalg.yield %in : i8
  } -> tensor<1xi8>
  return %0 : tensor<1xi8>
}
