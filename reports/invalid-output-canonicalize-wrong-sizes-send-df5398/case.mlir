// RUN: mlir-opt %s --pass-pipeline='builtin.module(canonicalize)'
shard.grid @g(shape = 2)
func.func @f(%arg0: tensor<?x1xi32>) -> tensor<?x1xi32> {
  %0 = arith.xori %arg0, %arg0 : tensor<?x1xi32>
  %send = shard.send %0 on @g grid_axes = [0] destination = [0] : (tensor<?x1xi32>) -> tensor<?x1xi32>
  return %arg0 : tensor<?x1xi32>
}
