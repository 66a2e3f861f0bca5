"builtin.module"() ({
  "func.func"() <{function_type = (tensor<1xi32>, tensor<1xi8>, tensor<1xi32>) -> tensor<1xi32>, sym_name = "f"}> ({
  ^bb0(%arg1: tensor<1xi32>, %arg2: tensor<1xi8>, %arg3: tensor<1xi32>):
    %1 = "arith.constant"() <{value = 1 : index}> : () -> index
    %2 = "arith.constant"() <{value = 1 : index}> : () -> index
    %3 = "arith.constant"() <{value = 0 : index}> : () -> index
    %4 = "arith.constant"() <{value = 0 : i32}> : () -> i32
    %5 = "vector.transfer_read"(%arg3, %3, %4) <{in_bounds = [false], operandSegmentSizes = array<i32: 1, 1, 1, 0>, permutation_map = affine_map<(d0) -> (d0)>}> : (tensor<1xi32>, index, i32) -> vector<1xi32>
    %6 = "arith.constant"() <{value = 0 : i8}> : () -> i8
    %7 = "vector.transfer_read"(%arg2, %3, %6) <{in_bounds = [false], operandSegmentSizes = array<i32: 1, 1, 1, 0>, permutation_map = affine_map<(d0) -> (d0)>}> : (tensor<1xi8>, index, i8) -> vector<1xi8>
    %8 = "arith.constant"() <{value = 0 : i32}> : () -> i32
    %9 = "vector.transfer_read"(%arg1, %3, %8) <{in_bounds = [false], operandSegmentSizes = array<i32: 1, 1, 1, 0>, permutation_map = affine_map<(d0) -> (d0)>}> : (tensor<1xi32>, index, i32) -> vector<1xi32>
    %10 = "vector.extract_strided_slice"(%5) <{offsets = [0], sizes = [1], strides = [1]}> : (vector<1xi32>) -> vector<1xi32>
    %11 = "vector.extract"(%7) <{static_position = array<i64: 0>}> : (vector<1xi8>) -> i8
    %12 = "vector.extract_strided_slice"(%9) <{offsets = [0], sizes = [1], strides = [1]}> : (vector<1xi32>) -> vector<1xi32>
    %13 = "vector.outerproduct"(%10, %11, %12) <{kind = #vector.kind<add>}> : (vector<1xi32>, i8, vector<1xi32>) -> vector<1xi32>
    %14 = "vector.insert_strided_slice"(%13, %9) <{offsets = [0], strides = [1]}> : (vector<1xi32>, vector<1xi32>) -> vector<1xi32>
    %15 = "vector.transfer_write"(%14, %arg1, %3) <{in_bounds = [false], operandSegmentSizes = array<i32: 1, 1, 1, 0>, permutation_map = affine_map<(d0) -> (d0)>}> : (vector<1xi32>, tensor<1xi32>, index) -> tensor<1xi32>
    "func.return"(%15) : (tensor<1xi32>) -> ()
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