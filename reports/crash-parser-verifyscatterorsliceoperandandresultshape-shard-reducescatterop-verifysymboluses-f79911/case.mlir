// RUN: mlir-opt %s --pass-pipeline='builtin.module()'
shard.grid @g(shape = 2x0)
func.func @f(%a0: tensor<1xf32>) -> (index, index, tensor<1xf32>) {
  %v0, %v1 = shard.process_multi_index on @g axes = [0, 1] : index, index
  %v2 = shard.reduce_scatter %a0 on @g grid_axes = [1] reduction = sum scatter_axis = 0 : tensor<1xf32> -> tensor<1xf32>
  return %v0, %v1, %v2 : index, index, tensor<1xf32>
}
