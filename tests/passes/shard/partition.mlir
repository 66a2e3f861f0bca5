// RUN: lockstep-opt %s --sharding-propagation --shard-partition | FileCheck %s
// RUN: lockstep check %s --compiler=own -- --sharding-propagation --shard-partition | FileCheck %s --check-prefix=VERDICT
// RUN: lockstep check %s --compiler=own -- --shard-partition | FileCheck %s --check-prefix=VERDICT
// VERDICT: {{^}}8 proved{{$}}

shard.grid @g(shape = 2x3)

// CHECK-LABEL: @split_k(%arg0: tensor<1x2xi32>, %arg1: tensor<2x2xi32>, %arg2: tensor<1x2xi32>) -> tensor<1x2xi32>
// CHECK: arith.select
// CHECK: linalg.matmul
// CHECK: shard.all_reduce %{{.*}} on @g grid_axes = [1]
func.func @split_k(%a: tensor<2x6xi32>, %b: tensor<6x2xi32>, %c: tensor<2x2xi32>) -> tensor<2x2xi32> {
  %s = shard.sharding @g split_axes = [[0], [1]] : !shard.sharding
  %0 = shard.shard %a to %s annotate_for_users : tensor<2x6xi32>
  %1 = linalg.matmul ins(%0, %b : tensor<2x6xi32>, tensor<6x2xi32>) outs(%c : tensor<2x2xi32>) -> tensor<2x2xi32>
  return %1 : tensor<2x2xi32>
}

// CHECK-LABEL: @partial_to_split
// CHECK-NEXT: shard.reduce_scatter %arg0 on @g grid_axes = [1] reduction = max scatter_axis = 0
// CHECK-NEXT: return
func.func @partial_to_split(%a: tensor<6xf32>) -> tensor<6xf32> {
  %from = shard.sharding @g split_axes = [[]] partial = max[1] : !shard.sharding
  %to = shard.sharding @g split_axes = [[1]] : !shard.sharding
  %0 = shard.shard %a to %from : tensor<6xf32>
  %1 = shard.shard %0 to %to annotate_for_users : tensor<6xf32>
  return %1 : tensor<6xf32>
}

// CHECK-LABEL: @uneven_with_index(%arg0: tensor<?xindex>) -> tensor<?xindex>
// CHECK-NOT: shard.all_
// CHECK: linalg.index
// CHECK-NEXT: arith.addi
func.func @uneven_with_index(%a: tensor<7xindex>) -> tensor<7xindex> {
  %s = shard.sharding @g split_axes = [[1]] : !shard.sharding
  %0 = shard.shard %a to %s annotate_for_users : tensor<7xindex>
  %1 = linalg.map outs(%0 : tensor<7xindex>) (%old: index) {
    %i = linalg.index 0 : index
    linalg.yield %i : index
  }
  return %1 : tensor<7xindex>
}

// CHECK-LABEL: @halos_and_axes_at_once(%arg0: tensor<5x6xi8>) -> tensor<3x6xi8>
// CHECK: shard.update_halo
func.func @halos_and_axes_at_once(%a: tensor<6x6xi8>) -> tensor<6x6xi8> {
  %from = shard.sharding @g split_axes = [[0]] halo_sizes = [1, 1] : !shard.sharding
  %to = shard.sharding @g split_axes = [[1], [0]] halo_sizes = [1, 0, 2, 1] : !shard.sharding
  %0 = shard.shard %a to %from : tensor<6x6xi8>
  %1 = shard.shard %0 to %to annotate_for_users : tensor<6x6xi8>
  return %1 : tensor<6x6xi8>
}

// No collective takes an unsigned minimum, and a window needs its neighbours.
// CHECK-LABEL: @gathers_what_cannot_be_cut
// CHECK: shard.all_gather
// CHECK: linalg.conv_1d
// CHECK: linalg.reduce
// CHECK-NOT: shard.all_reduce
func.func @gathers_what_cannot_be_cut(%a: tensor<4xi8>, %w: tensor<3xi8>, %c: tensor<2xi8>, %m: tensor<i8>) -> tensor<i8> {
  %s = shard.sharding @g split_axes = [[0]] : !shard.sharding
  %0 = shard.shard %a to %s : tensor<4xi8>
  %1 = linalg.conv_1d ins(%0, %w : tensor<4xi8>, tensor<3xi8>) outs(%c : tensor<2xi8>) -> tensor<2xi8>
  %2 = shard.shard %1 to %s annotate_for_users : tensor<2xi8>
  %3 = linalg.reduce { arith.minui } ins(%2 : tensor<2xi8>) outs(%m : tensor<i8>) dimensions = [0]
  return %3 : tensor<i8>
}

// CHECK-LABEL: @no_rule
// CHECK: shard.all_gather
// CHECK: tensor.extract
func.func @no_rule(%a: tensor<6xf32>, %i: index) -> f32 {
  %s = shard.sharding @g split_axes = [[1, 0]] : !shard.sharding
  %0 = shard.shard %a to %s : tensor<6xf32>
  %1 = tensor.extract %0[%i] : tensor<6xf32>
  return %1 : f32
}

func.func @no_elements(%a: tensor<6x0xi32>) -> tensor<6x0xi32> {
  %from = shard.sharding @g split_axes = [[0]] sharded_dims_offsets = [0, 1, 6] : !shard.sharding
  %to = shard.sharding @g split_axes = [[1]] sharded_dims_offsets = [0, 4, 4, 6] : !shard.sharding
  %0 = shard.shard %a to %from : tensor<6x0xi32>
  %1 = shard.shard %0 to %to annotate_for_users : tensor<6x0xi32>
  return %1 : tensor<6x0xi32>
}

func.func @dynamic(%a: tensor<?x6xf32>) -> tensor<?x6xf32> {
  %from = shard.sharding @g split_axes = [[0], [1]] : !shard.sharding
  %to = shard.sharding @g split_axes = [[1], [0]] : !shard.sharding
  %0 = shard.shard %a to %from : tensor<?x6xf32>
  %1 = shard.shard %0 to %to annotate_for_users : tensor<?x6xf32>
  return %1 : tensor<?x6xf32>
}
