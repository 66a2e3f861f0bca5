"builtin.module"() ({
  "func.func"() <{function_type = (i32, tensor<2x1x2x2x2x2xi32>, tensor<2x1x2x2x1x1x2x2xi32>) -> tensor<2x1x2x2x1x1x2x2xi32>, sym_name = "f"}> ({
  ^bb0(%arg0: i32, %arg1: tensor<2x1x2x2x2x2xi32>, %arg2: tensor<2x1x2x2x1x1x2x2xi32>):
    %0 = "linalg.generic"(%arg0, %arg2) <{indexing_maps = [affine_map<(d0, d1, d2, d3, d4, d5) -> ()>, affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, d1, d2, d3, d4, d4, d6, d6)>], iterator_types = [#linalg.iterator_type<parallel>, #linalg.iterator_type<parallel>, #linalg.iterator_type<parallel>, #linalg.iterator_type<parallel>, #linalg.iterator_type<parallel>, #linalg.iterator_type<parallel>], operandSegmentSizes = array<i32: 1, 1>}> ({
    ^bb0(%arg3: i32, %arg4: i32):
      "linalg.yield"(%arg3) : (i32) -> ()
    }) : (i32, tensor<2x1x2x2x1x1x2x2xi32>) -> tensor<2x1x2x2x1x1x2x2xi32>
    "func.return"(%0) : (tensor<2x1x2x2x1x1x2x2xi32>) -> ()
  }) : () -> ()
}) : () -> ()