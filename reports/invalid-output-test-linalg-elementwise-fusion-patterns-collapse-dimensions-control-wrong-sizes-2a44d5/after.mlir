"builtin.module"() ({
  "func.func"() <{function_type = (tensor<1xi1>, tensor<1x1x1xi8>, tensor<1x2x1xi1>) -> tensor<1x1x1xi8>, sym_name = "f"}> ({
  ^bb0(%arg0: tensor<1xi1>, %arg1: tensor<1x1x1xi8>, %arg2: tensor<1x2x1xi1>):
    %0 = "tensor.collapse_shape"(%arg1) <{reassociation = [[0], [1, 2]]}> : (tensor<1x1x1xi8>) -> tensor<1x1xi8>
    %1 = "linalg.generic"(%arg2, %arg0, %0) <{indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d0, d0)>, affine_map<(d0, d1, d2) -> (d2)>, affine_map<(d0, d1, d2) -> (d0, d1)>], iterator_types = [#linalg.iterator_type<parallel>, #linalg.iterator_type<parallel>, #linalg.iterator_type<reduction>], operandSegmentSizes = array<i32: 2, 1>}> ({
    ^bb0(%arg3: i1, %arg4: i1, %arg5: i8):
      "linalg.yield"(%arg5) : (i8) -> ()
    }) : (tensor<1x2x1xi1>, tensor<1xi1>, tensor<1x1xi8>) -> tensor<1x1xi8>
    %2 = "tensor.expand_shape"(%1) <{reassociation = [[0], [1, 2]], static_output_shape = array<i64: 1, 1, 1>}> : (tensor<1x1xi8>) -> tensor<1x1x1xi8>
    "func.return"(%2) : (tensor<1x1x1xi8>) -> ()
  }) : () -> ()
}) : () -> ()