// RUN: mlir-opt %s --pass-pipeline='builtin.module()'
shard.grid @g(shape = 0x3)
func.func @f(%a0: tensor<1x1xi8>) -> (tensor<1x1xi8>) {
  %v0 = shard.all_to_all %a0 on @g grid_axes = [0] split_axis = 1 concat_axis = 0 : tensor<1x1xi8> -> tensor<1x1xi8>
  return %v0 : tensor<1x1xi8>
}
