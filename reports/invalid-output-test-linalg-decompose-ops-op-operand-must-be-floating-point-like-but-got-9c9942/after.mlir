"builtin.module"() ({
  "func.func"() <{function_type = (tensor<1x1x1x1x1x1x1xf32>) -> tensor<1x1x1x1x1x1x1xf32>, sym_name = "f"}> ({
  ^bb0(%arg0: tensor<1x1x1x1x1x1x1xf32>):
    %0 = "arith.constant"() <{value = 0 : index}> : () -> index
    %1 = "arith.constant"() <{value = 0.000000e+00 : f32}> : () -> f32
    %2 = "tensor.empty"() : () -> tensor<1x1x1x1x1x1x1xindex>
    %3:2 = "linalg.generic"(%arg0, %2) <{indexing_maps = [affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d0, d1, d2, d3, d4, d5, d6)>, affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d0, d1, d2, d3, d4, d5, d6)>], iterator_types = [#linalg.iterator_type<parallel>, #linalg.iterator_type<parallel>, #linalg.iterator_type<parallel>, #linalg.iterator_type<parallel>, #linalg.iterator_type<parallel>, #linalg.iterator_type<parallel>, #linalg.iterator_type<parallel>], operandSegmentSizes = array<i32: 0, 2>}> ({
    ^bb0(%arg12: f32, %arg13: index):
      "linalg.yield"(%1, %0) : (f32, index) -> ()
    }) : (tensor<1x1x1x1x1x1x1xf32>, tensor<1x1x1x1x1x1x1xindex>) -> (tensor<1x1x1x1x1x1x1xf32>, tensor<1x1x1x1x1x1x1xindex>)
    %4 = "tensor.empty"() : () -> tensor<1x1x1x1x1x1x1xi32>
    %5:2 = "linalg.generic"(%3#1, %arg0, %4) <{indexing_maps = [affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d0, d1, d2, d3, d4, d5, d6)>, affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d0, d1, d2, d3, d4, d5, d6)>, affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d0, d1, d2, d3, d4, d5, d6)>], iterator_types = [#linalg.iterator_type<parallel>, #linalg.iterator_type<parallel>, #linalg.iterator_type<parallel>, #linalg.iterator_type<parallel>, #linalg.iterator_type<parallel>, #linalg.iterator_type<parallel>, #linalg.iterator_type<parallel>], operandSegmentSizes = array<i32: 1, 2>}> ({
    ^bb0(%arg9: index, %arg10: f32, %arg11: i32):
      %11 = "arith.index_castui"(%arg9) : (index) -> i32
      "linalg.yield"(%1, %11) : (f32, i32) -> ()
    }) : (tensor<1x1x1x1x1x1x1xindex>, tensor<1x1x1x1x1x1x1xf32>, tensor<1x1x1x1x1x1x1xi32>) -> (tensor<1x1x1x1x1x1x1xf32>, tensor<1x1x1x1x1x1x1xi32>)
    %6 = "tensor.empty"() : () -> tensor<1x1x1x1x1x1x1xf32>
    %7:2 = "linalg.generic"(%3#1, %5#1, %arg0, %6) <{indexing_maps = [affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d0, d1, d2, d3, d4, d5, d6)>, affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d0, d1, d2, d3, d4, d5, d6)>, affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d0, d1, d2, d3, d4, d5, d6)>, affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d0, d1, d2, d3, d4, d5, d6)>], iterator_types = [#linalg.iterator_type<parallel>, #linalg.iterator_type<parallel>, #linalg.iterator_type<parallel>, #linalg.iterator_type<parallel>, #linalg.iterator_type<parallel>, #linalg.iterator_type<parallel>, #linalg.iterator_type<parallel>], operandSegmentSizes = array<i32: 2, 2>}> ({
    ^bb0(%arg5: index, %arg6: i32, %arg7: f32, %arg8: f32):
      %10 = "arith.sitofp"(%arg6) : (i32) -> f32
      "linalg.yield"(%1, %10) : (f32, f32) -> ()
    }) : (tensor<1x1x1x1x1x1x1xindex>, tensor<1x1x1x1x1x1x1xi32>, tensor<1x1x1x1x1x1x1xf32>, tensor<1x1x1x1x1x1x1xf32>) -> (tensor<1x1x1x1x1x1x1xf32>, tensor<1x1x1x1x1x1x1xf32>)
    %8 = "linalg.generic"(%3#1, %5#1, %7#1, %arg0) <{indexing_maps = [affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d0, d1, d2, d3, d4, d5, d6)>, affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d0, d1, d2, d3, d4, d5, d6)>, affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d0, d1, d2, d3, d4, d5, d6)>, affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d0, d1, d2, d3, d4, d5, d6)>], iterator_types = [#linalg.iterator_type<parallel>, #linalg.iterator_type<parallel>, #linalg.iterator_type<parallel>, #linalg.iterator_type<parallel>, #linalg.iterator_type<parallel>, #linalg.iterator_type<parallel>, #linalg.iterator_type<parallel>], operandSegmentSizes = array<i32: 3, 1>}> ({
    ^bb0(%arg1: index, %arg2: i32, %arg3: f32, %arg4: f32):
      %9 = "arith.addf"(%arg1, %arg3) <{fastmath = #arith.fastmath<none>}> : (index, f32) -> f32
      "linalg.yield"(%9) : (f32) -> ()
    }) : (tensor<1x1x1x1x1x1x1xindex>, tensor<1x1x1x1x1x1x1xi32>, tensor<1x1x1x1x1x1x1xf32>, tensor<1x1x1x1x1x1x1xf32>) -> tensor<1x1x1x1x1x1x1xf32>
    "func.return"(%8) : (tensor<1x1x1x1x1x1x1xf32>) -> ()
  }) : () -> ()
}) : () -> ()