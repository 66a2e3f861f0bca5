// RUN: lockstep run %s --entry=order | FileCheck %s --check-prefix=ORDER
// RUN: lockstep run %s --entry=halos | FileCheck %s --check-prefix=HALOS
// RUN: lockstep run %s --entry=ring | FileCheck %s --check-prefix=RING
// RUN: lockstep run %s --entry=parts --input='dense<[1, 2, 3, 4, 5]>' | FileCheck %s --check-prefix=PARTS
// RUN: lockstep run %s --entry=tosa | FileCheck %s --check-prefix=TOSA
// RUN: %exits 2 lockstep run %s --entry=deadlock | FileCheck %s --check-prefix=DEADLOCK

shard.grid @g(shape = 2x3)

func.func private @self() -> tensor<1xindex> {
  %i = shard.process_linear_index on @g : index
  %t = tensor.splat %i : tensor<1xindex>
  return %t : tensor<1xindex>
}

// ORDER: result 0 on device (0, 0) = dense<[0, 3, 1, 4, 2, 5]>
// ORDER: result 1 on device (0, 0) = dense<[unspecified, unspecified, unspecified]>
// ORDER: result 1 on device (1, 2) = dense<[3, 4, 5]>
func.func @order() -> (tensor<6xindex>, tensor<3xindex>) {
  %t = call @self() : () -> tensor<1xindex>
  %0 = shard.all_gather %t on @g grid_axes = [1, 0] gather_axis = 0 : tensor<1xindex> -> tensor<6xindex>
  %1 = shard.gather %t on @g grid_axes = [1] gather_axis = 0 root = [2] : (tensor<1xindex>) -> tensor<3xindex>
  return %0, %1 : tensor<6xindex>, tensor<3xindex>
}

// The corner comes from the diagonal neighbour, and outer halos keep their value.
// HALOS: result 0 on device (0, 0) = dense<{{\[}}[0, 0], [0, 0]]>
// HALOS: result 0 on device (1, 2) = dense<{{\[}}[1, 2], [4, 5]]>
func.func @halos() -> tensor<2x2xindex> {
  %i = shard.process_linear_index on @g : index
  %t = tensor.splat %i : tensor<2x2xindex>
  %0 = shard.update_halo %t on @g split_axes = [[0], [1]] halo_sizes = [1, 0, 1, 0] : tensor<2x2xindex>
  return %0 : tensor<2x2xindex>
}

// RING: result 0 on device (0, 0) = dense<[2]>
// RING: result 1 on device (0, 0) = dense<[3]>
// RING: result 2 on device (0, 0) = -1 : index
// RING: result 3 on device (0, 0) = 1 : index
func.func @ring() -> (tensor<1xindex>, tensor<1xindex>, index, index) {
  %t = call @self() : () -> tensor<1xindex>
  %0 = shard.shift %t on @g grid_axes = [1] shift_axis = 1 offset = 1 rotate : tensor<1xindex> -> tensor<1xindex>
  %me:2 = shard.process_multi_index on @g : index, index
  %other = affine.apply affine_map<(i) -> (1 - i)>(%me#0)
  %sent = shard.send %t on @g grid_axes = [0] destination = [%other] : (tensor<1xindex>, index) -> tensor<1xindex>
  %1 = shard.recv %t on @g grid_axes = [0] : (tensor<1xindex>) -> tensor<1xindex>
  %down, %up = shard.neighbors_linear_indices on @g[%me#0, %me#1] split_axes = [1] : index, index
  return %0, %1, %down, %up : tensor<1xindex>, tensor<1xindex>, index, index
}

// PARTS: result 0 = dense<[1, 2, 3, 4, 5]>
// PARTS: result 0 [-1:1] on device (0, 0) = dense<[unspecified, 1]>
// PARTS: result 0 [0:3] on device (0, 1) = dense<[1, 2, 3]>
// PARTS: result 0 [2:5] on device (0, 2) = dense<[3, 4, 5]>
func.func @parts(%a: tensor<5xi8>) -> tensor<5xi8> {
  %s = shard.sharding @g split_axes = [[1]] halo_sizes = [1, 0] : !shard.sharding
  %0 = shard.shard %a to %s : tensor<5xi8>
  return %0 : tensor<5xi8>
}

// TOSA: result 0 = dense<{{\[\[}}[2, 3], [4, 6]]]> : tensor<1x2x2xi32>
// TOSA: result 1 = dense<{{\[\[}}[11]]]> : tensor<1x1x1xi32>
func.func @tosa() -> (tensor<1x2x2xi32>, tensor<1x1x1xi32>) {
  %row = "tosa.const"() {values = dense<[[[3, 5]]]> : tensor<1x1x2xi32>} : () -> tensor<1x1x2xi32>
  %column = "tosa.const"() {values = dense<[[[2], [5]]]> : tensor<1x2x1xi32>} : () -> tensor<1x2x1xi32>
  %two = "tosa.const"() {values = dense<2> : tensor<1xi8>} : () -> tensor<1xi8>
  %0 = tosa.mul %row, %column, %two : (tensor<1x1x2xi32>, tensor<1x2x1xi32>, tensor<1xi8>) -> tensor<1x2x2xi32>
  %a = "tosa.const"() {values = dense<[[[4, 5]]]> : tensor<1x1x2xi8>} : () -> tensor<1x1x2xi8>
  %b = "tosa.const"() {values = dense<[[[3], [5]]]> : tensor<1x2x1xi8>} : () -> tensor<1x2x1xi8>
  %1 = tosa.matmul %a, %b, %two, %two : (tensor<1x1x2xi8>, tensor<1x2x1xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x1x1xi32>
  return %0, %1 : tensor<1x2x2xi32>, tensor<1x1x1xi32>
}

func.func @deadlock(%a: tensor<1xi8>) {
  %me = shard.process_linear_index on @g : index
  %one = arith.constant 1 : index
  %skips = arith.cmpi eq, %me, %one : index
  scf.if %skips {
  } else {
    // DEADLOCK: devices.mlir:[[#@LINE+1]]:10: ill-formed: shard.all_reduce deadlocks: device 0 waits there for ever
    %0 = shard.all_reduce %a on @g grid_axes = [1] : tensor<1xi8> -> tensor<1xi8>
  }
  return
}
