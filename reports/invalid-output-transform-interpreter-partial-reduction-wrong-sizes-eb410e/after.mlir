"builtin.module"() ({
  "func.func"() <{function_type = (tensor<?x?x?xf32>, tensor<?x1x1xf32>) -> tensor<?x1x1xf32>, sym_name = "f"}> ({
  ^bb0(%arg1: tensor<?x?x?xf32>, %arg2: tensor<?x1x1xf32>):
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "tensor.dim"(%arg1, %2) : (tensor<?x?x?xf32>, index) -> index
    %4 = "arith.constant"() <{value = 1 : index}> : () -> index
    %5 = "tensor.dim"(%arg1, %4) : (tensor<?x?x?xf32>, index) -> index
    %6 = "arith.constant"() <{value = 2 : index}> : () -> index
    %7 = "tensor.dim"(%arg1, %6) : (tensor<?x?x?xf32>, index) -> index
    %8 = "arith.constant"() <{value = 0 : index}> : () -> index
    %9 = "tensor.dim"(%arg2, %8) : (tensor<?x1x1xf32>, index) -> index
    %10 = "tensor.empty"(%3, %5) : (index, index) -> tensor<?x?x1x2xf32>
    %11 = "arith.constant"() <{value = 0.000000e+00 : f32}> : () -> f32
    %12 = "linalg.fill"(%11, %10) <{operandSegmentSizes = array<i32: 1, 1>}> ({
    ^bb0(%arg9: f32, %arg10: f32):
      "linalg.yield"(%arg9) : (f32) -> ()
    }) : (f32, tensor<?x?x1x2xf32>) -> tensor<?x?x1x2xf32>
    %13 = "arith.constant"() <{value = 0 : index}> : () -> index
    %14 = "arith.constant"() <{value = 2 : index}> : () -> index
    %15 = "scf.for"(%13, %7, %14, %12) ({
    ^bb0(%arg5: index, %arg6: tensor<?x?x1x2xf32>):
      %18 = "affine.min"(%arg5, %7) <{map = affine_map<(d0)[s0] -> (-d0 + s0, 2)>}> : (index, index) -> index
      %19 = "affine.apply"(%3) <{map = affine_map<()[s0] -> (s0 - 1)>}> : (index) -> index
      %20 = "affine.apply"(%5) <{map = affine_map<()[s0] -> (s0 - 1)>}> : (index) -> index
      %21 = "affine.apply"(%18) <{map = affine_map<(d0) -> (d0 - 1)>}> : (index) -> index
      %22 = "affine.apply"(%3) <{map = affine_map<()[s0] -> (s0 - 1)>}> : (index) -> index
      %23 = "affine.apply"(%5) <{map = affine_map<()[s0] -> (s0 - 1)>}> : (index) -> index
      %24 = "affine.apply"(%18) <{map = affine_map<(d0) -> (d0 - 1)>}> : (index) -> index
      %25 = "tensor.extract_slice"(%arg1, %arg5, %3, %5, %18) <{operandSegmentSizes = array<i32: 1, 1, 3, 0>, static_offsets = array<i64: 0, 0, -9223372036854775808>, static_sizes = array<i64: -9223372036854775808, -9223372036854775808, -9223372036854775808>, static_strides = array<i64: 1, 1, 1>}> : (tensor<?x?x?xf32>, index, index, index, index) -> tensor<?x?x?xf32>
      %26 = "tensor.extract_slice"(%arg6, %3, %5, %18) <{operandSegmentSizes = array<i32: 1, 0, 3, 0>, static_offsets = array<i64: 0, 0, 0, 0>, static_sizes = array<i64: -9223372036854775808, -9223372036854775808, 1, -9223372036854775808>, static_strides = array<i64: 1, 1, 1, 1>}> : (tensor<?x?x1x2xf32>, index, index, index) -> tensor<?x?x1x?xf32>
      %27 = "linalg.generic"(%25, %26) <{indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d0, d1, d3)>, affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>], iterator_types = [#linalg.iterator_type<parallel>, #linalg.iterator_type<parallel>, #linalg.iterator_type<parallel>, #linalg.iterator_type<parallel>], operandSegmentSizes = array<i32: 1, 1>}> ({
      ^bb0(%arg7: f32, %arg8: f32):
        %29 = "arith.addf"(%arg8, %arg7) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
        "linalg.yield"(%29) : (f32) -> ()
      }) : (tensor<?x?x?xf32>, tensor<?x?x1x?xf32>) -> tensor<?x?x1x?xf32>
      %28 = "tensor.insert_slice"(%27, %arg6, %3, %5, %18) <{operandSegmentSizes = array<i32: 1, 1, 0, 3, 0>, static_offsets = array<i64: 0, 0, 0, 0>, static_sizes = array<i64: -9223372036854775808, -9223372036854775808, 1, -9223372036854775808>, static_strides = array<i64: 1, 1, 1, 1>}> : (tensor<?x?x1x?xf32>, tensor<?x?x1x2xf32>, index, index, index) -> tensor<?x?x1x2xf32>
      "scf.yield"(%28) : (tensor<?x?x1x2xf32>) -> ()
    }) : (index, index, index, tensor<?x?x1x2xf32>) -> tensor<?x?x1x2xf32>
    %16 = "linalg.reduce"(%15, %arg2) <{dimensions = array<i64: 3>}> ({
    ^bb0(%arg3: f32, %arg4: f32):
      %17 = "arith.addf"(%arg3, %arg4) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      "linalg.yield"(%17) : (f32) -> ()
    }) : (tensor<?x?x1x2xf32>, tensor<?x1x1xf32>) -> tensor<?x1x1xf32>
    "func.return"(%16) : (tensor<?x1x1xf32>) -> ()
  }) : () -> ()
  "builtin.module"() ({
    "transform.named_sequence"() <{function_type = (!transform.any_op) -> (), sym_name = "__transform_main"}> ({
    ^bb0(%arg0: !transform.any_op):
      %0 = "transform.structured.match"(%arg0) <{op_attrs = {chosen}}> : (!transform.any_op) -> !transform.any_op
      %1:4 = "transform.structured.tile_reduction_using_for"(%0) <{reduction_dims = [], tile_sizes = [0, 0, 0, 2]}> : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
      "transform.yield"() : () -> ()
    }) : () -> ()
  }) {transform.with_named_sequence} : () -> ()
}) : () -> ()