"builtin.module"() ({
  "func.func"() <{function_type = (tensor<2x2xi32>, tensor<1x1x2x2xi32>, tensor<2x2xi32>) -> tensor<2x2xi32>, sym_name = "f"}> ({
  ^bb0(%arg0: tensor<2x2xi32>, %arg1: tensor<1x1x2x2xi32>, %arg2: tensor<2x2xi32>):
    %0 = "ub.poison"() <{value = #ub.poison}> : () -> i32
    %1 = "linalg.unpack"(%arg1, %arg2) <{inner_dims_pos = array<i64: 0, 1>, static_inner_tiles = array<i64: 2, 2>}> : (tensor<1x1x2x2xi32>, tensor<2x2xi32>) -> tensor<2x2xi32>
    %2 = "tensor.empty"() : () -> tensor<1x2x2x2xi32>
    %3 = "tensor.empty"() : () -> tensor<2x1x2x2xi32>
    %4 = "linalg.pack"(%1, %3, %0) <{inner_dims_pos = array<i64: 1, 1>, operandSegmentSizes = array<i32: 1, 1, 1, 0>, static_inner_tiles = array<i64: 2, 2>}> : (tensor<2x2xi32>, tensor<2x1x2x2xi32>, i32) -> tensor<2x1x2x2xi32>
    %5 = "linalg.generic"(%4, %2) <{indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d0, d3, d3)>, affine_map<(d0, d1, d2) -> (d0, d1, d3, d3)>], iterator_types = [#linalg.iterator_type<parallel>, #linalg.iterator_type<parallel>, #linalg.iterator_type<parallel>], operandSegmentSizes = array<i32: 1, 1>}> ({
    ^bb0(%arg3: i32, %arg4: i32):
      "linalg.yield"(%arg3) : (i32) -> ()
    }) : (tensor<2x1x2x2xi32>, tensor<1x2x2x2xi32>) -> tensor<1x2x2x2xi32>
    %6 = "linalg.unpack"(%5, %arg0) <{inner_dims_pos = array<i64: 0, 0>, static_inner_tiles = array<i64: 2, 2>}> : (tensor<1x2x2x2xi32>, tensor<2x2xi32>) -> tensor<2x2xi32>
    "func.return"(%6) : (tensor<2x2xi32>) -> ()
  }) : () -> ()
}) : () -> ()