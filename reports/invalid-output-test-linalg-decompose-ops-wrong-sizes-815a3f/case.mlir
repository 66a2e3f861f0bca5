// RUN: mlir-opt %s --pass-pipeline='builtin.module(func.func(test-linalg-decompose-ops))'
func.func @f(%arg0: tensor<1xi8>, %arg1: tensor<1xindex>, %arg2: tensor<1xi8>) -> tensor<1xi8> {
  %0:2 = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>], iterator_types = ["parallel"]} ins(%arg2 : tensor<1xi8>) outs(%arg1, %arg0 : tensor<1xindex>, tensor<1xi8>) {
  ^bb0(%in: i8, %out: index, %out_0: i8):
    %1 = arith.addi %out, %out : index
    %2 = arith.addi %out_0, %in : i8
    linalg.yield %1, %2 : index, i8
  } -> (tensor<1xindex>, tensor<1xi8>)
  return %0#1 : tensor<1xi8>
}
