"builtin.module"() ({
  "shard.grid"() <{shape = array<i64: 2>, sym_name = "g"}> : () -> ()
  "func.func"() <{function_type = (tensor<2x2x2x1xi32>, tensor<1x2xi32>) -> tensor<1x2xi32>, sym_name = "f"}> ({
  ^bb0(%arg0: tensor<2x2x2x1xi32>, %arg1: tensor<1x2xi32>):
    %0 = "linalg.generic"(%arg0, %arg1) <{indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>, affine_map<(d0, d1, d2, d3) -> (d0, d1)>], iterator_types = [#linalg.iterator_type<parallel>, #linalg.iterator_type<parallel>, #linalg.iterator_type<reduction>, #linalg.iterator_type<reduction>], operandSegmentSizes = array<i32: 1, 1>}> ({
    ^bb0(%arg2: i32, %arg3: i32):
      %1 = "arith.addi"(%arg3, %arg2) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      "linalg.yield"(%1) : (i32) -> ()
    }) : (tensor<2x2x2x1xi32>, tensor<1x2xi32>) -> tensor<1x2xi32>
    "func.return"(%0) : (tensor<1x2xi32>) -> ()
  }) : () -> ()
}) : () -> ()