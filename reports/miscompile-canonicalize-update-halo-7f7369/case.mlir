// RUN: mlir-opt %s --pass-pipeline='builtin.module(canonicalize)'
shard.grid @g(shape = 2)
func.func @f(%arg0: memref<3x3xi32>) {
  %0 = shard.update_halo %arg0 on @g split_axes = [[], [0]] halo_sizes = [1, 1] : memref<3x3xi32>
  return
}
