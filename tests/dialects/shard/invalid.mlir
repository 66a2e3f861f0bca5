// RUN: lockstep-opt %s --split-input-file --verify-diagnostics --shard-partition

// expected-error @below {{at least one device on each}}
shard.grid @g(shape = 0)

// -----

shard.grid @g(shape = 2)
func.func @axis() {
  // expected-error @below {{lists axis 1 of a grid of rank 1}}
  %s = shard.sharding @g split_axes = [[1]] : !shard.sharding
  return
}

// -----

shard.grid @g(shape = 2x3)
func.func @offsets() {
  // expected-error @below {{has too few offsets}}
  %s = shard.sharding @g split_axes = [[0, 1]] sharded_dims_offsets = [0, 1, 2, 3, 4, 5] : !shard.sharding
  return
}

// -----

shard.grid @g(shape = 2)
func.func @span(%a: tensor<4xi8>) {
  %s = shard.sharding @g split_axes = [[0]] sharded_dims_offsets = [0, 1, 3] : !shard.sharding
  // expected-error @below {{has offsets that do not span the tensor}}
  %0 = shard.shard %a to %s : tensor<4xi8>
  return
}

// -----

shard.grid @g(shape = 2)
func.func @root(%a: tensor<4xi8>) {
  // expected-error @below {{has coordinate -1, which is not on axis 0}}
  %0 = shard.broadcast %a on @g grid_axes = [0] root = [-1] : (tensor<4xi8>) -> tensor<4xi8>
  return
}

// -----

shard.grid @g(shape = 2)
func.func @dimension(%a: tensor<4xi8>) {
  // expected-error @below {{works on dimension 1 of a tensor of rank 1}}
  %0 = shard.all_slice %a on @g grid_axes = [0] slice_axis = 1 : tensor<4xi8> -> tensor<4xi8>
  return
}

// -----

shard.grid @g(shape = 2)
func.func @shape(%a: tensor<4xi8>) {
  // expected-error @below {{gives 'tensor<8xi8>', not 'tensor<4xi8>'}}
  %0 = shard.all_gather %a on @g grid_axes = [0] gather_axis = 0 : tensor<4xi8> -> tensor<4xi8>
  return
}

// -----

shard.grid @g(shape = 2)
func.func @dynamic_halo(%a: tensor<4xi8>, %n: i64) {
  %s = shard.sharding @g split_axes = [[0]] halo_sizes = [%n, 1] : !shard.sharding
  // expected-error @below {{has a sharding that is not known until run time}}
  %0 = shard.shard %a to %s : tensor<4xi8>
  return
}

// -----

shard.grid @g(shape = 2)
func.func @wide_halo(%a: tensor<4xi8>) -> tensor<4xi8> {
  %from = shard.sharding @g split_axes = [[0]] : !shard.sharding
  %to = shard.sharding @g split_axes = [[0]] halo_sizes = [3, 0] : !shard.sharding
  %0 = shard.shard %a to %from : tensor<4xi8>
  // expected-error @below {{cannot fill a halo that may be wider than the neighbour's piece}}
  %1 = shard.shard %0 to %to annotate_for_users : tensor<4xi8>
  return %1 : tensor<4xi8>
}
