module {
  func.func @f(%arg0: tensor<2x1x2xi8>, %arg1: tensor<2x1x2xi8>, %arg2: i8) -> tensor<2x1x2xi8> {
    %c2 = arith.constant 2 : index
    %c1 = arith.constant 1 : index
    %c2_0 = arith.constant 2 : index
    %c2_1 = arith.constant 2 : index
    %c0 = arith.constant 0 : index
    %0 = ub.poison : i8
    %1 = vector.create_mask %c2, %c1, %c2_1 : vector<2x1x4xi1>
    %2 = vector.mask %1 { vector.transfer_read %arg0[%c0, %c0, %c0], %0 {in_bounds = [true, true, true, true], permutation_map = affine_map<(d0, d1, d2) -> (d0, d1, 0, d2)>} : tensor<2x1x2xi8>, vector<2x1x2x4xi8> } : vector<2x1x4xi1> -> vector<2x1x2x4xi8>
    %3 = ub.poison : i8
    %4 = vector.transfer_read %arg1[%c0, %c0, %c0], %3 : tensor<2x1x2xi8>, vector<2x1x2xi8>
    %5 = vector.broadcast %arg2 : i8 to vector<2x1x2xi8>
    %6 = arith.addi %4, %5 : vector<2x1x2xi8>
    %c0_2 = arith.constant 0 : index
    %7 = vector.transfer_write %6, %arg1[%c0_2, %c0_2, %c0_2] : vector<2x1x2xi8>, tensor<2x1x2xi8>
    return %7 : tensor<2x1x2xi8>
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
      %0 = transform.structured.match attributes {chosen} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.structured.vectorize %0 vector_sizes [2, 1, 2, 4] : !transform.any_op
      transform.yield 
    }
  }
}