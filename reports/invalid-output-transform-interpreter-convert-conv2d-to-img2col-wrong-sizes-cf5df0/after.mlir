"builtin.module"() ({
  "func.func"() <{function_type = (tensor<2x2x2x1xf32>, tensor<2x2x1x1xf32>, tensor<1x2x1xf32>) -> tensor<2x2x1x1xf32>, sym_name = "f"}> ({
  ^bb0(%arg1: tensor<2x2x2x1xf32>, %arg2: tensor<2x2x1x1xf32>, %arg3: tensor<1x2x1xf32>):
    %2 = "tensor.empty"() : () -> tensor<2x1x2x2xf32>
    %3 = "linalg.generic"(%arg1, %2) <{indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d0, d2, d3, d1)>, affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>], iterator_types = [#linalg.iterator_type<parallel>, #linalg.iterator_type<parallel>, #linalg.iterator_type<parallel>, #linalg.iterator_type<parallel>], operandSegmentSizes = array<i32: 1, 1>}> ({
    ^bb0(%arg15: f32, %arg16: f32):
      "linalg.yield"(%arg15) : (f32) -> ()
    }) : (tensor<2x2x2x1xf32>, tensor<2x1x2x2xf32>) -> tensor<2x1x2x2xf32>
    %4 = "tensor.empty"() : () -> tensor<1x1x2xf32>
    %5 = "linalg.generic"(%arg3, %4) <{indexing_maps = [affine_map<(d0, d1, d2) -> (d1, d2, d0)>, affine_map<(d0, d1, d2) -> (d0, d1, d2)>], iterator_types = [#linalg.iterator_type<parallel>, #linalg.iterator_type<parallel>, #linalg.iterator_type<parallel>], operandSegmentSizes = array<i32: 1, 1>}> ({
    ^bb0(%arg13: f32, %arg14: f32):
      "linalg.yield"(%arg13) : (f32) -> ()
    }) : (tensor<1x2x1xf32>, tensor<1x1x2xf32>) -> tensor<1x1x2xf32>
    %6 = "tensor.empty"() : () -> tensor<2x1x2x1xf32>
    %7 = "linalg.generic"(%arg2, %6) <{indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d0, d2, d3, d1)>, affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>], iterator_types = [#linalg.iterator_type<parallel>, #linalg.iterator_type<parallel>, #linalg.iterator_type<parallel>, #linalg.iterator_type<parallel>], operandSegmentSizes = array<i32: 1, 1>}> ({
    ^bb0(%arg11: f32, %arg12: f32):
      "linalg.yield"(%arg11) : (f32) -> ()
    }) : (tensor<2x2x1x1xf32>, tensor<2x1x2x1xf32>) -> tensor<2x1x2x1xf32>
    %8 = "tensor.empty"() : () -> tensor<2x1x2x1x1x2xf32>
    %9 = "linalg.generic"(%3, %8) <{indexing_maps = [affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, d1, d2 + d4, d3 * 2 + d5)>, affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, d1, d2, d3, d4, d5)>], iterator_types = [#linalg.iterator_type<parallel>, #linalg.iterator_type<parallel>, #linalg.iterator_type<parallel>, #linalg.iterator_type<parallel>, #linalg.iterator_type<parallel>, #linalg.iterator_type<parallel>], operandSegmentSizes = array<i32: 1, 1>}> ({
    ^bb0(%arg9: f32, %arg10: f32):
      "linalg.yield"(%arg9) : (f32) -> ()
    }) : (tensor<2x1x2x2xf32>, tensor<2x1x2x1x1x2xf32>) -> tensor<2x1x2x1x1x2xf32>
    %10 = "tensor.collapse_shape"(%9) <{reassociation = [[0, 1], [2, 3], [4, 5]]}> : (tensor<2x1x2x1x1x2xf32>) -> tensor<2x2x2xf32>
    %11 = "tensor.collapse_shape"(%5) <{reassociation = [[0], [1, 2]]}> : (tensor<1x1x2xf32>) -> tensor<1x2xf32>
    %12 = "tensor.collapse_shape"(%7) <{reassociation = [[0, 1], [2, 3]]}> : (tensor<2x1x2x1xf32>) -> tensor<2x2xf32>
    %13 = "linalg.batch_matvec"(%10, %11, %12) <{operandSegmentSizes = array<i32: 2, 1>}> ({
    ^bb0(%arg6: f32, %arg7: f32, %arg8: f32):
      %17 = "arith.mulf"(%arg6, %arg7) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      %18 = "arith.addf"(%arg8, %17) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      "linalg.yield"(%18) : (f32) -> ()
    }) : (tensor<2x2x2xf32>, tensor<1x2xf32>, tensor<2x2xf32>) -> tensor<2x2xf32>
    %14 = "tensor.expand_shape"(%13) <{reassociation = [[0, 1], [2, 3]], static_output_shape = array<i64: 2, 1, 2, 1>}> : (tensor<2x2xf32>) -> tensor<2x1x2x1xf32>
    %15 = "tensor.empty"() : () -> tensor<2x2x1x1xf32>
    %16 = "linalg.generic"(%14, %15) <{indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d0, d3, d1, d2)>, affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>], iterator_types = [#linalg.iterator_type<parallel>, #linalg.iterator_type<parallel>, #linalg.iterator_type<parallel>, #linalg.iterator_type<parallel>], operandSegmentSizes = array<i32: 1, 1>}> ({
    ^bb0(%arg4: f32, %arg5: f32):
      "linalg.yield"(%arg4) : (f32) -> ()
    }) : (tensor<2x1x2x1xf32>, tensor<2x2x1x1xf32>) -> tensor<2x2x1x1xf32>
    "func.return"(%16) : (tensor<2x2x1x1xf32>) -> ()
  }) : () -> ()
  "builtin.module"() ({
    "transform.named_sequence"() <{function_type = (!transform.any_op) -> (), sym_name = "__transform_main"}> ({
    ^bb0(%arg0: !transform.any_op):
      %0 = "transform.structured.match"(%arg0) <{op_attrs = {chosen}}> : (!transform.any_op) -> !transform.any_op
      %1:2 = "transform.structured.convert_conv2d_to_img2col"(%0) : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
      "transform.yield"() : () -> ()
    }) : () -> ()
  }) {transform.with_named_sequence} : () -> ()
}) : () -> ()