"builtin.module"() ({
  "shard.grid"() <{shape = array<i64: 2>, sym_name = "g"}> : () -> ()
  "func.func"() <{function_type = (tensor<1x2xi8>, tensor<1x2xi8>, tensor<1x2x1x2xi8>) -> (tensor<1x2xi8>, tensor<1x2xi8>), sym_name = "f"}> ({
  ^bb0(%arg0: tensor<1x2xi8>, %arg1: tensor<1x2xi8>, %arg2: tensor<1x2x1x2xi8>):
    %0:2 = "linalg.generic"(%arg2, %arg0, %arg1, %arg1) <{indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>, affine_map<(d0, d1, d2, d3) -> (d1, d0)>, affine_map<(d0, d1, d2, d3) -> (d0, d1)>, affine_map<(d0, d1, d2, d3) -> (d0, d1)>], iterator_types = [#linalg.iterator_type<parallel>, #linalg.iterator_type<parallel>, #linalg.iterator_type<reduction>, #linalg.iterator_type<reduction>], operandSegmentSizes = array<i32: 2, 2>}> ({
    ^bb0(%arg5: i8, %arg6: i8, %arg7: i8, %arg8: i8):
      "linalg.yield"(%arg7, %arg8) : (i8, i8) -> ()
    }) : (tensor<1x2x1x2xi8>, tensor<1x2xi8>, tensor<1x2xi8>, tensor<1x2xi8>) -> (tensor<1x2xi8>, tensor<1x2xi8>)
    %1 = "linalg.generic"(%0#0, %arg0) <{indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>], iterator_types = [#linalg.iterator_type<parallel>, #linalg.iterator_type<parallel>], operandSegmentSizes = array<i32: 1, 1>}> ({
    ^bb0(%arg3: i8, %arg4: i8):
      "linalg.yield"(%arg4) : (i8) -> ()
    }) : (tensor<1x2xi8>, tensor<1x2xi8>) -> tensor<1x2xi8>
    "func.return"(%1, %0#1) : (tensor<1x2xi8>, tensor<1x2xi8>) -> ()
  }) : () -> ()
}) : () -> ()