// RUN: mlir-opt %s --pass-pipeline='builtin.module(test-grid-all-slice-op-lowering)'
shard.grid @g(shape = 2)
func.func @f(%arg0: tensor<2x1x0xi8>) -> tensor<1x1x0xi8> {
  %all_slice = shard.all_slice %arg0 on @g grid_axes = [0] slice_axis = 0 : tensor<2x1x0xi8> -> tensor<1x1x0xi8>
  return %all_slice : tensor<1x1x0xi8>
}
