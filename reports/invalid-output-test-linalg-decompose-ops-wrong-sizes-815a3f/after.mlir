"builtin.module"() ({
  "func.func"() <{function_type = (tensor<1xi8>, tensor<1xindex>, tensor<1xi8>) -> tensor<1xi8>, sym_name = "f"}> ({
  ^bb0(%arg0: tensor<1xi8>, %arg1: tensor<1xindex>, %arg2: tensor<1xi8>):
    %0 = "arith.constant"() <{value = 0 : i8}> : () -> i8
    %1:3 = "linalg.generic"(%arg2, %arg1, %arg0, %arg1) <{indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>], iterator_types = [#linalg.iterator_type<parallel>], operandSegmentSizes = array<i32: 1, 3>}> ({
    ^bb0(%arg7: i8, %arg8: index, %arg9: i8, %arg10: index):
      %4 = "arith.addi"(%arg8, %arg8) <{overflowFlags = #arith.overflow<none>}> : (index, index) -> index
      "linalg.yield"(%4, %0, %4) : (index, i8, index) -> ()
    }) : (tensor<1xi8>, tensor<1xindex>, tensor<1xi8>, tensor<1xindex>) -> (tensor<1xindex>, tensor<1xi8>, tensor<1xindex>)
    %2:2 = "linalg.generic"(%arg2, %1#2, %arg1, %arg0) <{indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>], iterator_types = [#linalg.iterator_type<parallel>], operandSegmentSizes = array<i32: 2, 2>}> ({
    ^bb0(%arg3: i8, %arg4: index, %arg5: index, %arg6: i8):
      %3 = "arith.addi"(%arg5, %arg3) <{overflowFlags = #arith.overflow<none>}> : (index, i8) -> i8
      "linalg.yield"(%arg4, %3) : (index, i8) -> ()
    }) : (tensor<1xi8>, tensor<1xindex>, tensor<1xindex>, tensor<1xi8>) -> (tensor<1xindex>, tensor<1xi8>)
    "func.return"(%2#1) : (tensor<1xi8>) -> ()
  }) : () -> ()
}) : () -> ()