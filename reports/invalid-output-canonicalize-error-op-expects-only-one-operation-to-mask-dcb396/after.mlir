"builtin.module"() ({
  "func.func"() <{function_type = (tensor<3x3xbf16>) -> tensor<3x?xf32>, sym_name = "f"}> ({
  ^bb0(%arg1: tensor<3x3xbf16>):
    %1 = "ub.poison"() <{value = #ub.poison}> : () -> bf16
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "tensor.empty"() : () -> tensor<3x3xf32>
    %4 = "vector.constant_mask"() <{mask_dim_sizes = array<i64: 3, 3>}> : () -> vector<4x4xi1>
    %5 = "vector.mask"(%4) ({
      %10 = "vector.transfer_read"(%arg1, %2, %2, %1) <{in_bounds = [true, true], operandSegmentSizes = array<i32: 1, 2, 1, 0>, permutation_map = affine_map<(d0, d1) -> (d0, d1)>}> : (tensor<3x3xbf16>, index, index, bf16) -> vector<4x4xbf16>
      "vector.yield"(%10) : (vector<4x4xbf16>) -> ()
    }) : (vector<4x4xi1>) -> vector<4x4xbf16>
    %6 = "arith.extf"(%5) : (vector<4x4xbf16>) -> vector<4x4xf32>
    %7 = "vector.mask"(%4) ({
      %8 = "vector.transfer_write"(%6, %3, %2, %2) <{in_bounds = [true, true], operandSegmentSizes = array<i32: 1, 1, 2, 0>, permutation_map = affine_map<(d0, d1) -> (d0, d1)>}> : (vector<4x4xf32>, tensor<3x3xf32>, index, index) -> tensor<3x3xf32>
      %9 = "tensor.cast"(%8) : (tensor<3x3xf32>) -> tensor<3x?xf32>
      "vector.yield"(%9) : (tensor<3x?xf32>) -> ()
    }) : (vector<4x4xi1>) -> tensor<3x?xf32>
    "func.return"(%7) : (tensor<3x?xf32>) -> ()
  }) : () -> ()
  "builtin.module"() ({
    "transform.named_sequence"() <{function_type = (!transform.any_op) -> (), sym_name = "__transform_main"}> ({
    ^bb0(%arg0: !transform.any_op):
      %0 = "transform.structured.match"(%arg0) <{op_attrs = {chosen}}> : (!transform.any_op) -> !transform.any_op
      "transform.structured.vectorize"(%0) <{create_named_contraction, scalable_sizes = array<i1: false, false>, static_vector_sizes = array<i64: 4, 4>}> : (!transform.any_op) -> ()
      "transform.yield"() : () -> ()
    }) : () -> ()
  }) {transform.with_named_sequence} : () -> ()
}) : () -> ()