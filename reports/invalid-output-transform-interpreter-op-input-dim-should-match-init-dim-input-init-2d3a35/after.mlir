"builtin.module"() ({
  "func.func"() <{function_type = (tensor<1x1xi8>) -> tensor<1x1xi8>, sym_name = "f"}> ({
  ^bb0(%arg1: tensor<1x1xi8>):
    %2 = "arith.constant"() <{value = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
    %3 = "arith.constant"() <{value = 1 : i8}> : () -> i8
    %4 = "tensor.pad"(%2) <{operandSegmentSizes = array<i32: 1, 0, 0>, static_high = array<i64: -1>, static_low = array<i64: 0>}> ({
    ^bb0(%arg6: index):
      "tensor.yield"(%3) : (i8) -> ()
    }) : (tensor<1xi8>) -> tensor<0xi8>
    %5 = "arith.constant"() <{value = 1 : i8}> : () -> i8
    %6 = "tensor.pad"(%arg1) <{operandSegmentSizes = array<i32: 1, 0, 0>, static_high = array<i64: 0, 3>, static_low = array<i64: 0, 0>}> ({
    ^bb0(%arg4: index, %arg5: index):
      "tensor.yield"(%5) : (i8) -> ()
    }) : (tensor<1x1xi8>) -> tensor<1x4xi8>
    %7 = "linalg.broadcast"(%4, %6) <{dimensions = array<i64: 0>}> ({
    ^bb0(%arg2: i8, %arg3: i8):
      "linalg.yield"(%arg2) : (i8) -> ()
    }) {chosen} : (tensor<0xi8>, tensor<1x4xi8>) -> tensor<1x4xi8>
    %8 = "tensor.extract_slice"(%7) <{operandSegmentSizes = array<i32: 1, 0, 0, 0>, static_offsets = array<i64: 0, 0>, static_sizes = array<i64: 1, 1>, static_strides = array<i64: 1, 1>}> : (tensor<1x4xi8>) -> tensor<1x1xi8>
    %9 = "bufferization.materialize_in_destination"(%8, %arg1) : (tensor<1x1xi8>, tensor<1x1xi8>) -> tensor<1x1xi8>
    "func.return"(%9) : (tensor<1x1xi8>) -> ()
  }) : () -> ()
  "builtin.module"() ({
    "transform.named_sequence"() <{function_type = (!transform.any_op) -> (), sym_name = "__transform_main"}> ({
    ^bb0(%arg0: !transform.any_op):
      %0 = "transform.structured.match"(%arg0) <{op_attrs = {chosen}}> : (!transform.any_op) -> !transform.any_op
      %1:3 = "transform.structured.pad"(%0) <{copy_back_op = "bufferization.materialize_in_destination", nofold_flags = [], padding_dimensions = [1], padding_values = [1 : i8, 1 : i8], static_pad_to_multiple_of = array<i64: 4>, transpose_paddings = []}> : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
      "transform.yield"() : () -> ()
    }) : () -> ()
  }) {transform.with_named_sequence} : () -> ()
}) : () -> ()