// RUN: mlir-opt %s --pass-pipeline='builtin.module(test-grid-all-slice-op-lowering)'
shard.grid @g(shape = 2)
func.func @f(%arg0: tensor<1x1xi32>) -> tensor<1x1xi32> {
  %all_slice = shard.all_slice %arg0 on @g slice_axis = 1 : tensor<1x1xi32> -> tensor<1x1xi32>
  return %all_slice : tensor<1x1xi32>
}
