"builtin.module"() ({
  "shard.grid"() <{shape = array<i64: 3>, sym_name = "g"}> : () -> ()
  "func.func"() <{function_type = (tensor<3x3x1x3xi32>) -> tensor<3x3x1xi32>, sym_name = "f"}> ({
  ^bb0(%arg0: tensor<3x3x1x3xi32>):
    %0 = "tosa.const"() <{values = dense<3> : tensor<3x3x3xi32>}> : () -> tensor<3x3x3xi32>
    %1 = "linalg.generic"(%arg0, %0) <{indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>, affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>], iterator_types = [#linalg.iterator_type<parallel>, #linalg.iterator_type<parallel>, #linalg.iterator_type<parallel>, #linalg.iterator_type<reduction>], operandSegmentSizes = array<i32: 1, 1>}> ({
    ^bb0(%arg1: i32, %arg2: i32):
      %2 = "arith.addi"(%arg1, %arg2) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      "linalg.yield"(%2) : (i32) -> ()
    }) : (tensor<3x3x1x3xi32>, tensor<3x3x3xi32>) -> tensor<3x3x1xi32>
    "func.return"(%1) : (tensor<3x3x1xi32>) -> ()
  }) : () -> ()
}) : () -> ()