"builtin.module"() ({
  "func.func"() <{function_type = (tensor<?x?x3xi1>, tensor<?x?xi1>) -> tensor<?x?xi1>, sym_name = "f"}> ({
  ^bb0(%arg1: tensor<?x?x3xi1>, %arg2: tensor<?x?xi1>):
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "tensor.dim"(%arg1, %2) : (tensor<?x?x3xi1>, index) -> index
    %4 = "arith.constant"() <{value = 1 : index}> : () -> index
    %5 = "tensor.dim"(%arg1, %4) : (tensor<?x?x3xi1>, index) -> index
    %6 = "arith.constant"() <{value = 1 : index}> : () -> index
    %7 = "arith.constant"() <{value = 1 : index}> : () -> index
    %8 = "tensor.expand_shape"(%arg1, %3, %5) <{reassociation = [[0], [1], [2, 3]], static_output_shape = array<i64: -9223372036854775808, -9223372036854775808, 3, 1>}> : (tensor<?x?x3xi1>, index, index) -> tensor<?x?x3x1xi1>
    %9 = "tensor.empty"() : () -> tensor<?x3x?xi1>
    %10 = "arith.constant"() <{value = false}> : () -> i1
    %11 = "linalg.fill"(%10, %9) <{operandSegmentSizes = array<i32: 1, 1>}> ({
    ^bb0(%arg7: i1, %arg8: i1):
      "linalg.yield"(%arg7) : (i1) -> ()
    }) : (i1, tensor<?x3x?xi1>) -> tensor<?x3x?xi1>
    %12 = "linalg.generic"(%8, %11) <{indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d0, d2, d1, d3)>, affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>], iterator_types = [#linalg.iterator_type<parallel>, #linalg.iterator_type<parallel>, #linalg.iterator_type<parallel>, #linalg.iterator_type<reduction>], operandSegmentSizes = array<i32: 1, 1>}> ({
    ^bb0(%arg5: i1, %arg6: i1):
      %15 = "arith.addi"(%arg6, %arg5) <{overflowFlags = #arith.overflow<none>}> : (i1, i1) -> i1
      "linalg.yield"(%15) : (i1) -> ()
    }) : (tensor<?x?x3x1xi1>, tensor<?x3x?xi1>) -> tensor<?x3x?xi1>
    %13 = "linalg.generic"(%12, %arg2) <{indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1, d2)>, affine_map<(d0, d1, d2) -> (d0, d2)>], iterator_types = [#linalg.iterator_type<parallel>, #linalg.iterator_type<reduction>, #linalg.iterator_type<parallel>], operandSegmentSizes = array<i32: 1, 1>}> ({
    ^bb0(%arg3: i1, %arg4: i1):
      %14 = "arith.addi"(%arg3, %arg4) <{overflowFlags = #arith.overflow<none>}> : (i1, i1) -> i1
      "linalg.yield"(%14) : (i1) -> ()
    }) : (tensor<?x3x?xi1>, tensor<?x?xi1>) -> tensor<?x?xi1>
    "func.return"(%13) : (tensor<?x?xi1>) -> ()
  }) : () -> ()
  "builtin.module"() ({
    "transform.named_sequence"() <{function_type = (!transform.any_op) -> (), sym_name = "__transform_main"}> ({
    ^bb0(%arg0: !transform.any_op):
      %0 = "transform.structured.match"(%arg0) <{op_attrs = {chosen}}> : (!transform.any_op) -> !transform.any_op
      %1:4 = "transform.structured.split_reduction"(%0) <{insert_split_dimension = 1 : i64, split_factor = 3 : i64}> : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
      "transform.yield"() : () -> ()
    }) : () -> ()
  }) {transform.with_named_sequence} : () -> ()
}) : () -> ()