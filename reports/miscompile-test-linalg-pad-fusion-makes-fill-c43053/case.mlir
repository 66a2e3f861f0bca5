// RUN: mlir-opt %s --pass-pipeline='builtin.module(func.func(test-linalg-pad-fusion))'
func.func @f(%arg0: tensor<2x2xi32>, %arg1: i32) -> tensor<3x2xi32> {
  %0 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>], iterator_types = ["parallel", "parallel"]} outs(%arg0 : tensor<2x2xi32>) {
  ^bb0(%out: i32):
    linalg.yield %out : i32
  } -> tensor<2x2xi32>
  %padded = tensor.pad %0 low[1, 0] high[0, 0] {
  ^bb0(%arg2: index, %arg3: index):
    tensor.yield %arg1 : i32
  } : tensor<2x2xi32> to tensor<3x2xi32>
  return %padded : tensor<3x2xi32>
}
