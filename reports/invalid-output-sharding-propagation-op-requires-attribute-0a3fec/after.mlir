"builtin.module"() ({
  "shard.grid"() <{shape = array<i64: 2>, sym_name = "g"}> : () -> ()
  "func.func"() <{function_type = (tensor<i8>, tensor<i8>) -> tensor<i8>, sym_name = "f"}> ({
  ^bb0(%arg0: tensor<i8>, %arg1: tensor<i8>):
    %0 = "shard.sharding"() <{grid = @g, operandSegmentSizes = array<i32: 0, 0>, split_axes = #shard<axisarray[[]]>, static_halo_sizes = array<i64>, static_sharded_dims_offsets = array<i64>}> : () -> !shard.sharding
    %1 = "shard.shard"(%arg0, %0) : (tensor<i8>, !shard.sharding) -> tensor<i8>
    %2 = "shard.sharding"() <{operandSegmentSizes = array<i32: 0, 0>, split_axes = #shard<axisarray[]>, static_halo_sizes = array<i64>, static_sharded_dims_offsets = array<i64>}> : () -> !shard.sharding
    %3 = "shard.shard"(%arg1, %2) <{annotate_for_users}> : (tensor<i8>, !shard.sharding) -> tensor<i8>
    %4 = "shard.sharding"() <{operandSegmentSizes = array<i32: 0, 0>, split_axes = #shard<axisarray[]>, static_halo_sizes = array<i64>, static_sharded_dims_offsets = array<i64>}> : () -> !shard.sharding
    %5 = "shard.shard"(%1, %4) <{annotate_for_users}> : (tensor<i8>, !shard.sharding) -> tensor<i8>
    %6 = "tosa.add"(%3, %5) : (tensor<i8>, tensor<i8>) -> tensor<i8>
    %7 = "shard.sharding"() <{operandSegmentSizes = array<i32: 0, 0>, split_axes = #shard<axisarray[]>, static_halo_sizes = array<i64>, static_sharded_dims_offsets = array<i64>}> : () -> !shard.sharding
    %8 = "shard.shard"(%6, %7) : (tensor<i8>, !shard.sharding) -> tensor<i8>
    "func.return"(%8) : (tensor<i8>) -> ()
  }) : () -> ()
}) : () -> ()