"builtin.module"() ({
  "shard.grid"() <{shape = array<i64: 2>, sym_name = "g"}> : () -> ()
  "func.func"() <{function_type = (tensor<1x1x1xi8>) -> tensor<1x1x0xi8>, sym_name = "f"}> ({
  ^bb0(%arg0: tensor<1x1x1xi8>):
    %0 = "tensor.empty"() : () -> tensor<1x1x0xi8>
    %1 = "tensor.extract_slice"(%arg0) <{operandSegmentSizes = array<i32: 1, 0, 0, 0>, static_offsets = array<i64: 0, 0, 0>, static_sizes = array<i64: 1, 1, 1>, static_strides = array<i64: 1, 1, 1>}> : (tensor<1x1x1xi8>) -> tensor<1x1x1xi8>
    %2 = "tensor.insert_slice"(%1, %0) <{operandSegmentSizes = array<i32: 1, 1, 0, 0, 0>, static_offsets = array<i64: 0, 0, -1>, static_sizes = array<i64: 1, 1, 1>, static_strides = array<i64: 1, 1, 1>}> : (tensor<1x1x1xi8>, tensor<1x1x0xi8>) -> tensor<1x1x0xi8>
    %3 = "shard.update_halo"(%2) <{grid = @g, split_axes = #shard<axisarray[[], [], [0]]>, static_halo_sizes = array<i64: 0, 1>}> : (tensor<1x1x0xi8>) -> tensor<1x1x0xi8>
    "func.return"(%3) : (tensor<1x1x0xi8>) -> ()
  }) : () -> ()
}) : () -> ()