// RUN: mlir-opt %s --pass-pipeline='builtin.module(func.func(test-linalg-decompose-ops))'
func.func @f(%arg0: tensor<1xi8>, %arg1: tensor<1xi32>) -> tensor<1xi8> {
  %0:2 = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>], iterator_types = ["parallel"]} outs(%arg0, %arg1 : tensor<1xi8>, tensor<1xi32>) {
  ^bb0(%out: i8, %out_0: i32):
    %1 = linalg.index 0 : index
    %2 = arith.index_castui %1 : index to i8
    linalg.yield %2, %out_0 : i8, i32
  } -> (tensor<1xi8>, tensor<1xi32>)
  return %0#0 : tensor<1xi8>
}
