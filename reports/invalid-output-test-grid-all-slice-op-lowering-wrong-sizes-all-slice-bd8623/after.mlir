"builtin.module"() ({
  "shard.grid"() <{shape = array<i64: 2>, sym_name = "g"}> : () -> ()
  "func.func"() <{function_type = (tensor<2x1x0xi8>) -> tensor<1x1x0xi8>, sym_name = "f"}> ({
  ^bb0(%arg0: tensor<2x1x0xi8>):
    %0 = "arith.constant"() <{value = 1 : index}> : () -> index
    %1 = "arith.constant"() <{value = 2 : index}> : () -> index
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "shard.process_multi_index"() <{axes = array<i16: 0>, grid = @g}> : () -> index
    %4 = "shard.grid_shape"() <{axes = array<i16: 0>, grid = @g}> : () -> index
    %5 = "arith.remui"(%1, %4) : (index, index) -> index
    %6 = "arith.cmpi"(%5, %2) <{predicate = 0 : i64}> : (index, index) -> i1
    "cf.assert"(%6) <{msg = "Slicing a tensor with axis size that is not exactly divisible by the grid process group size is not supported."}> : (i1) -> ()
    %7 = "arith.divui"(%1, %4) : (index, index) -> index
    %8 = "arith.muli"(%3, %7) <{overflowFlags = #arith.overflow<none>}> : (index, index) -> index
    %9 = "tensor.extract_slice"(%arg0, %8, %7, %0, %2) <{operandSegmentSizes = array<i32: 1, 1, 3, 0>, static_offsets = array<i64: -9223372036854775808, 0, 0>, static_sizes = array<i64: -9223372036854775808, -9223372036854775808, -9223372036854775808>, static_strides = array<i64: 1, 1, 1>}> : (tensor<2x1x0xi8>, index, index, index, index) -> tensor<?x?x?xi8>
    %10 = "tensor.cast"(%9) : (tensor<?x?x?xi8>) -> tensor<1x1x0xi8>
    "func.return"(%10) : (tensor<1x1x0xi8>) -> ()
  }) : () -> ()
}) : () -> ()