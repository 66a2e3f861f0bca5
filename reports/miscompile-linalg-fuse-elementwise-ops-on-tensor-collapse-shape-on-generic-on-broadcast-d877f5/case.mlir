// RUN: mlir-opt %s --pass-pipeline='builtin.module(linalg-fuse-elementwise-ops)'
func.func @f(%arg0: tensor<2x2xi32>, %arg1: tensor<2x2x1xi32>, %arg2: tensor<2x2x2x2xi32>) -> tensor<2x2x2x2xi32> {
  %0 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0 + d2, d1)>, affine_map<(d0, d1, d2) -> (d0, d1, d2)>], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg0 : tensor<2x2xi32>) outs(%arg1 : tensor<2x2x1xi32>) {
  ^bb0(%in: i32, %out: i32):
    %1 = arith.addi %out, %in : i32
    linalg.yield %1 : i32
  } -> tensor<2x2x1xi32>
  %collapsed = tensor.collapse_shape %0 [[0], [1, 2]] : tensor<2x2x1xi32> into tensor<2x2xi32>
  %broadcasted = linalg.broadcast ins(%collapsed : tensor<2x2xi32>) outs(%arg2 : tensor<2x2x2x2xi32>) dimensions = [1, 3] 
  return %broadcasted : tensor<2x2x2x2xi32>
}
