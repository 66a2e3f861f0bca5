// RUN: mlir-opt %s --pass-pipeline='builtin.module(test-grid-all-slice-op-lowering)'
shard.grid @g(shape = 2x2)
func.func @f(%arg0: tensor<1xi32>) {
  %all_slice = shard.all_slice %arg0 on @g slice_axis = 0 : tensor<1xi32> -> tensor<1xi32>
  %send = shard.send %all_slice on @g grid_axes = [1, 0] destination = [0, 0] : (tensor<1xi32>) -> tensor<1xi32>
  return
}
