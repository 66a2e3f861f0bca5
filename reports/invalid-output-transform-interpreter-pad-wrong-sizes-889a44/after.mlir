"builtin.module"() ({
  "func.func"() <{function_type = (tensor<1xi8>, tensor<1xf32>) -> tensor<1xi8>, sym_name = "f"}> ({
  ^bb0(%arg1: tensor<1xi8>, %arg2: tensor<1xf32>):
    %2 = "arith.constant"() <{value = dense<0> : tensor<1x1xi8>}> : () -> tensor<1x1xi8>
    %3 = "arith.constant"() <{value = 1 : i8}> : () -> i8
    %4 = "tensor.pad"(%2) <{operandSegmentSizes = array<i32: 1, 0, 0>, static_high = array<i64: -1, 0>, static_low = array<i64: 0, 0>}> ({
    ^bb0(%arg7: index, %arg8: index):
      "tensor.yield"(%3) : (i8) -> ()
    }) : (tensor<1x1xi8>) -> tensor<0x1xi8>
    %5 = "arith.constant"() <{value = 1 : i8}> : () -> i8
    %6 = "tensor.pad"(%arg1) <{operandSegmentSizes = array<i32: 1, 0, 0>, static_high = array<i64: 1>, static_low = array<i64: 0>}> ({
    ^bb0(%arg6: index):
      "tensor.yield"(%5) : (i8) -> ()
    }) : (tensor<1xi8>) -> tensor<2xi8>
    %7 = "linalg.matvec"(%4, %arg2, %6) <{operandSegmentSizes = array<i32: 2, 1>}> ({
    ^bb0(%arg3: i8, %arg4: f32, %arg5: i8):
      %10 = "arith.fptosi"(%arg4) : (f32) -> i8
      %11 = "arith.muli"(%arg3, %10) <{overflowFlags = #arith.overflow<none>}> : (i8, i8) -> i8
      %12 = "arith.addi"(%arg5, %11) <{overflowFlags = #arith.overflow<none>}> : (i8, i8) -> i8
      "linalg.yield"(%12) : (i8) -> ()
    }) {chosen, linalg.memoized_indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d1)>, affine_map<(d0, d1) -> (d0)>]} : (tensor<0x1xi8>, tensor<1xf32>, tensor<2xi8>) -> tensor<2xi8>
    %8 = "tensor.extract_slice"(%7) <{operandSegmentSizes = array<i32: 1, 0, 0, 0>, static_offsets = array<i64: 0>, static_sizes = array<i64: 1>, static_strides = array<i64: 1>}> : (tensor<2xi8>) -> tensor<1xi8>
    %9 = "bufferization.materialize_in_destination"(%8, %arg1) : (tensor<1xi8>, tensor<1xi8>) -> tensor<1xi8>
    "func.return"(%9) : (tensor<1xi8>) -> ()
  }) : () -> ()
  "builtin.module"() ({
    "transform.named_sequence"() <{function_type = (!transform.any_op) -> (), sym_name = "__transform_main"}> ({
    ^bb0(%arg0: !transform.any_op):
      %0 = "transform.structured.match"(%arg0) <{op_attrs = {chosen}}> : (!transform.any_op) -> !transform.any_op
      %1:3 = "transform.structured.pad"(%0) <{copy_back_op = "bufferization.materialize_in_destination", nofold_flags = [], padding_dimensions = [0], padding_values = [1 : i8, 1.000000e+00 : f32, 1 : i8], static_pad_to_multiple_of = array<i64: 2>, transpose_paddings = []}> : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
      "transform.yield"() : () -> ()
    }) : () -> ()
  }) {transform.with_named_sequence} : () -> ()
}) : () -> ()