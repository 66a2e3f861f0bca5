"builtin.module"() ({
  "func.func"() <{function_type = (tensor<1xi32>, tensor<1xi32>, tensor<1xf32>, tensor<1xf32>, f32) -> tensor<1xi32>, sym_name = "f"}> ({
  ^bb0(%arg0: tensor<1xi32>, %arg1: tensor<1xi32>, %arg2: tensor<1xf32>, %arg3: tensor<1xf32>, %arg4: f32):
    %0 = "arith.constant"() <{value = 0 : i32}> : () -> i32
    %1:3 = "linalg.generic"(%arg0, %arg2, %arg1, %arg3, %arg3) <{indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>], iterator_types = [#linalg.iterator_type<parallel>], operandSegmentSizes = array<i32: 2, 3>}> ({
    ^bb0(%arg10: i32, %arg11: f32, %arg12: i32, %arg13: f32, %arg14: f32):
      %4 = "arith.addf"(%arg11, %arg4) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      "linalg.yield"(%0, %4, %4) : (i32, f32, f32) -> ()
    }) : (tensor<1xi32>, tensor<1xf32>, tensor<1xi32>, tensor<1xf32>, tensor<1xf32>) -> (tensor<1xi32>, tensor<1xf32>, tensor<1xf32>)
    %2:2 = "linalg.generic"(%arg0, %arg2, %1#2, %arg1, %arg3) <{indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>], iterator_types = [#linalg.iterator_type<parallel>], operandSegmentSizes = array<i32: 3, 2>}> ({
    ^bb0(%arg5: i32, %arg6: f32, %arg7: f32, %arg8: i32, %arg9: f32):
      %3 = "arith.addi"(%arg5, %arg7) <{overflowFlags = #arith.overflow<none>}> : (i32, f32) -> i32
      "linalg.yield"(%3, %arg7) : (i32, f32) -> ()
    }) : (tensor<1xi32>, tensor<1xf32>, tensor<1xf32>, tensor<1xi32>, tensor<1xf32>) -> (tensor<1xi32>, tensor<1xf32>)
    "func.return"(%2#0) : (tensor<1xi32>) -> ()
  }) : () -> ()
}) : () -> ()