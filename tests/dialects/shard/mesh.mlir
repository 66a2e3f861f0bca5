// Text in the spelling of MLIR 20 and 21 is answered in kind, and names stay.
// RUN: lockstep-opt %s --mesh-spmdization | FileCheck %s

// CHECK: mesh.mesh @mesh.grid(shape = 2)
mesh.mesh @mesh.grid(shape = 2)

// CHECK: mesh.all_reduce %arg0 on @mesh.grid mesh_axes = [0] : tensor<4xi32> -> tensor<4xi32>
func.func @f(%mesh.x: tensor<4xi32>) -> tensor<4xi32> {
  %from = mesh.sharding @mesh.grid split_axes = [[]] partial = sum[0] : !mesh.sharding
  %to = mesh.sharding @mesh.grid split_axes = [[]] : !mesh.sharding
  %0 = mesh.shard %mesh.x to %from : tensor<4xi32>
  %1 = mesh.shard %0 to %to annotate_for_users : tensor<4xi32>
  return %1 : tensor<4xi32>
}
