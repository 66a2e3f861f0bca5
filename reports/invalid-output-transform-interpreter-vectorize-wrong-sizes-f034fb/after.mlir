"builtin.module"() ({
  "func.func"() <{function_type = (tensor<1x1xf32>, tensor<1x1xf32>) -> tensor<1x1xf32>, sym_name = "f"}> ({
  ^bb0(%arg1: tensor<1x1xf32>, %arg2: tensor<1x1xf32>):
    %1 = "arith.constant"() <{value = 1 : index}> : () -> index
    %2 = "arith.constant"() <{value = 1 : index}> : () -> index
    %3 = "arith.constant"() <{value = 0 : index}> : () -> index
    %4 = "ub.poison"() <{value = #ub.poison}> : () -> f32
    %5 = "vector.transfer_read"(%arg1, %3, %3, %4) <{in_bounds = [false, false], operandSegmentSizes = array<i32: 1, 2, 1, 0>, permutation_map = affine_map<(d0, d1) -> (d0, d1)>}> : (tensor<1x1xf32>, index, index, f32) -> vector<1x1xf32>
    %6 = "ub.poison"() <{value = #ub.poison}> : () -> f32
    %7 = "vector.transfer_read"(%arg2, %3, %3, %6) <{in_bounds = [false, false], operandSegmentSizes = array<i32: 1, 2, 1, 0>, permutation_map = affine_map<(d0, d1) -> (d0, d1)>}> : (tensor<1x1xf32>, index, index, f32) -> vector<1x1xf32>
    %8 = "vector.step"() : () -> vector<1xindex>
    %9 = "arith.index_cast"(%8) : (vector<1xindex>) -> vector<1xi32>
    %10 = "arith.sitofp"(%9) : (vector<1xi32>) -> vector<1xf32>
    %11 = "vector.multi_reduction"(%10, %5) <{kind = #vector.kind<add>, reduction_dims = array<i64>}> : (vector<1xf32>, vector<1x1xf32>) -> vector<1x1xf32>
    %12 = "arith.constant"() <{value = 0 : index}> : () -> index
    %13 = "vector.transfer_write"(%11, %arg1, %12, %12) <{in_bounds = [false, false], operandSegmentSizes = array<i32: 1, 1, 2, 0>, permutation_map = affine_map<(d0, d1) -> (d0, d1)>}> : (vector<1x1xf32>, tensor<1x1xf32>, index, index) -> tensor<1x1xf32>
    %14 = "arith.constant"() <{value = 0 : index}> : () -> index
    %15 = "vector.transfer_write"(%7, %arg2, %14, %14) <{in_bounds = [false, false], operandSegmentSizes = array<i32: 1, 1, 2, 0>, permutation_map = affine_map<(d0, d1) -> (d0, d1)>}> : (vector<1x1xf32>, tensor<1x1xf32>, index, index) -> tensor<1x1xf32>
    "func.return"(%13) : (tensor<1x1xf32>) -> ()
  }) : () -> ()
  "builtin.module"() ({
    "transform.named_sequence"() <{function_type = (!transform.any_op) -> (), sym_name = "__transform_main"}> ({
    ^bb0(%arg0: !transform.any_op):
      %0 = "transform.structured.match"(%arg0) <{op_attrs = {chosen}}> : (!transform.any_op) -> !transform.any_op
      "transform.structured.vectorize"(%0) : (!transform.any_op) -> ()
      "transform.yield"() : () -> ()
    }) : () -> ()
  }) {transform.with_named_sequence} : () -> ()
}) : () -> ()