// RUN: mlir-opt %s --pass-pipeline='builtin.module(func.func(test-linalg-decompose-ops))'
func.func @f(%arg0: tensor<1xi32>, %arg1: tensor<1xi32>, %arg2: tensor<1xf32>, %arg3: tensor<1xf32>, %arg4: f32) -> tensor<1xi32> {
  %0:2 = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>], iterator_types = ["parallel"]} ins(%arg0, %arg2 : tensor<1xi32>, tensor<1xf32>) outs(%arg1, %arg3 : tensor<1xi32>, tensor<1xf32>) {
  ^bb0(%in: i32, %in_0: f32, %out: i32, %out_1: f32):
    %1 = arith.addf %in_0, %arg4 : f32
    %2 = arith.addi %in, %out : i32
    linalg.yield %2, %1 : i32, f32
  } -> (tensor<1xi32>, tensor<1xf32>)
  return %0#0 : tensor<1xi32>
}
