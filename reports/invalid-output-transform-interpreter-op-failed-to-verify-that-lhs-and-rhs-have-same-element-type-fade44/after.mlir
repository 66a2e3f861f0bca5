"builtin.module"() ({
  "func.func"() <{function_type = (tensor<1x1xf64>, tensor<1x1xf32>, tensor<1x1xf32>) -> tensor<1x1xf32>, sym_name = "f"}> ({
  ^bb0(%arg1: tensor<1x1xf64>, %arg2: tensor<1x1xf32>, %arg3: tensor<1x1xf32>):
    %1 = "arith.constant"() <{value = 1 : index}> : () -> index
    %2 = "arith.constant"() <{value = 1 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1 : index}> : () -> index
    %4 = "arith.constant"() <{value = 0.000000e+00 : f64}> : () -> f64
    %5 = "arith.constant"() <{value = 0 : index}> : () -> index
    %6 = "arith.constant"() <{value = 1 : index}> : () -> index
    %7 = "arith.constant"() <{value = 1 : index}> : () -> index
    %8 = "vector.create_mask"(%6, %7) : (index, index) -> vector<1x2xi1>
    %9 = "vector.mask"(%8) ({
      %33 = "vector.transfer_read"(%arg1, %5, %5, %4) <{in_bounds = [true, true], operandSegmentSizes = array<i32: 1, 2, 1, 0>, permutation_map = affine_map<(d0, d1) -> (d0, d1)>}> : (tensor<1x1xf64>, index, index, f64) -> vector<1x2xf64>
      "vector.yield"(%33) : (vector<1x2xf64>) -> ()
    }) : (vector<1x2xi1>) -> vector<1x2xf64>
    %10 = "arith.constant"() <{value = 0.000000e+00 : f32}> : () -> f32
    %11 = "arith.constant"() <{value = 0 : index}> : () -> index
    %12 = "arith.constant"() <{value = 1 : index}> : () -> index
    %13 = "arith.constant"() <{value = 1 : index}> : () -> index
    %14 = "vector.create_mask"(%12, %13) : (index, index) -> vector<2x4xi1>
    %15 = "vector.mask"(%14) ({
      %32 = "vector.transfer_read"(%arg2, %11, %11, %10) <{in_bounds = [true, true], operandSegmentSizes = array<i32: 1, 2, 1, 0>, permutation_map = affine_map<(d0, d1) -> (d0, d1)>}> : (tensor<1x1xf32>, index, index, f32) -> vector<2x4xf32>
      "vector.yield"(%32) : (vector<2x4xf32>) -> ()
    }) : (vector<2x4xi1>) -> vector<2x4xf32>
    %16 = "arith.constant"() <{value = 0.000000e+00 : f32}> : () -> f32
    %17 = "arith.constant"() <{value = 0 : index}> : () -> index
    %18 = "arith.constant"() <{value = 1 : index}> : () -> index
    %19 = "arith.constant"() <{value = 1 : index}> : () -> index
    %20 = "vector.create_mask"(%18, %19) : (index, index) -> vector<1x4xi1>
    %21 = "vector.mask"(%20) ({
      %31 = "vector.transfer_read"(%arg3, %17, %17, %16) <{in_bounds = [true, true], operandSegmentSizes = array<i32: 1, 2, 1, 0>, permutation_map = affine_map<(d0, d1) -> (d0, d1)>}> : (tensor<1x1xf32>, index, index, f32) -> vector<1x4xf32>
      "vector.yield"(%31) : (vector<1x4xf32>) -> ()
    }) : (vector<1x4xi1>) -> vector<1x4xf32>
    %22 = "vector.create_mask"(%1, %2, %3) : (index, index, index) -> vector<1x4x2xi1>
    %23 = "vector.mask"(%22) ({
      %30 = "vector.contract"(%9, %15, %21) <{indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d2)>, affine_map<(d0, d1, d2) -> (d2, d1)>, affine_map<(d0, d1, d2) -> (d0, d1)>], iterator_types = [#vector.iterator_type<parallel>, #vector.iterator_type<parallel>, #vector.iterator_type<reduction>], kind = #vector.kind<add>}> : (vector<1x2xf64>, vector<2x4xf32>, vector<1x4xf32>) -> vector<1x4xf32>
      "vector.yield"(%30) : (vector<1x4xf32>) -> ()
    }) : (vector<1x4x2xi1>) -> vector<1x4xf32>
    %24 = "arith.constant"() <{value = 0 : index}> : () -> index
    %25 = "arith.constant"() <{value = 1 : index}> : () -> index
    %26 = "arith.constant"() <{value = 1 : index}> : () -> index
    %27 = "vector.create_mask"(%25, %26) : (index, index) -> vector<1x4xi1>
    %28 = "vector.mask"(%27) ({
      %29 = "vector.transfer_write"(%23, %arg3, %24, %24) <{in_bounds = [true, true], operandSegmentSizes = array<i32: 1, 1, 2, 0>, permutation_map = affine_map<(d0, d1) -> (d0, d1)>}> : (vector<1x4xf32>, tensor<1x1xf32>, index, index) -> tensor<1x1xf32>
      "vector.yield"(%29) : (tensor<1x1xf32>) -> ()
    }) : (vector<1x4xi1>) -> tensor<1x1xf32>
    "func.return"(%28) : (tensor<1x1xf32>) -> ()
  }) : () -> ()
  "builtin.module"() ({
    "transform.named_sequence"() <{function_type = (!transform.any_op) -> (), sym_name = "__transform_main"}> ({
    ^bb0(%arg0: !transform.any_op):
      %0 = "transform.structured.match"(%arg0) <{op_attrs = {chosen}}> : (!transform.any_op) -> !transform.any_op
      "transform.structured.vectorize"(%0) <{create_named_contraction, scalable_sizes = array<i1: false, false, false>, static_vector_sizes = array<i64: 1, 4, 2>}> : (!transform.any_op) -> ()
      "transform.yield"() : () -> ()
    }) : () -> ()
  }) {transform.with_named_sequence} : () -> ()
}) : () -> ()