"builtin.module"() ({
  "func.func"() <{function_type = (tensor<1xi8>, tensor<1xi32>) -> tensor<1xi8>, sym_name = "f"}> ({
  ^bb0(%arg0: tensor<1xi8>, %arg1: tensor<1xi32>):
    %0 = "arith.constant"() <{value = 0 : index}> : () -> index
    %1 = "arith.constant"() <{value = 0 : i32}> : () -> i32
    %2 = "arith.constant"() <{value = 0 : i8}> : () -> i8
    %3 = "tensor.empty"() : () -> tensor<1xindex>
    %4:3 = "linalg.generic"(%arg0, %arg1, %3) <{indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>], iterator_types = [#linalg.iterator_type<parallel>], operandSegmentSizes = array<i32: 0, 3>}> ({
    ^bb0(%arg5: i8, %arg6: i32, %arg7: index):
      "linalg.yield"(%2, %1, %0) : (i8, i32, index) -> ()
    }) : (tensor<1xi8>, tensor<1xi32>, tensor<1xindex>) -> (tensor<1xi8>, tensor<1xi32>, tensor<1xindex>)
    %5:2 = "linalg.generic"(%4#2, %arg0, %arg1) <{indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>], iterator_types = [#linalg.iterator_type<parallel>], operandSegmentSizes = array<i32: 1, 2>}> ({
    ^bb0(%arg2: index, %arg3: i8, %arg4: i32):
      %6 = "arith.index_castui"(%arg2) : (index) -> i8
      "linalg.yield"(%6, %arg3) : (i8, i8) -> ()
    }) : (tensor<1xindex>, tensor<1xi8>, tensor<1xi32>) -> (tensor<1xi8>, tensor<1xi32>)
    "func.return"(%5#0) : (tensor<1xi8>) -> ()
  }) : () -> ()
}) : () -> ()