"builtin.module"() ({
  "func.func"() <{function_type = (tensor<2x2xi32>, tensor<1xi32>, tensor<3x?xi32>) -> tensor<1xi32>, sym_name = "f"}> ({
  ^bb0(%arg0: tensor<2x2xi32>, %arg1: tensor<1xi32>, %arg2: tensor<3x?xi32>):
    %0 = "tensor.empty"() : () -> tensor<i32>
    %1 = "tensor.cast"(%arg2) : (tensor<3x?xi32>) -> tensor<3x2xi32>
    %2 = "linalg.generic"(%1, %arg0, %0) <{indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> ()>], iterator_types = [#linalg.iterator_type<reduction>, #linalg.iterator_type<reduction>], operandSegmentSizes = array<i32: 2, 1>}> ({
    ^bb0(%arg3: i32, %arg4: i32, %arg5: i32):
      %4 = "arith.addi"(%arg3, %arg4) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      "linalg.yield"(%4) : (i32) -> ()
    }) : (tensor<3x2xi32>, tensor<2x2xi32>, tensor<i32>) -> tensor<i32>
    %3 = "tensor.expand_shape"(%2) <{reassociation = [], static_output_shape = array<i64: 1>}> : (tensor<i32>) -> tensor<1xi32>
    "func.return"(%3) : (tensor<1xi32>) -> ()
  }) : () -> ()
}) : () -> ()