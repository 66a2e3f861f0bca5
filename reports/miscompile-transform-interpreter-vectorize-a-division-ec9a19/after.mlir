module {
  func.func @f(%arg0: tensor<1x1x1x1x1x1xi32>, %arg1: tensor<1x1x1x1x1x1xi32>, %arg2: tensor<1x1x1x1x1x1xi32>) -> tensor<1x1x1x1x1x1xi32> {
    %c1 = arith.constant 1 : index
    %c1_0 = arith.constant 1 : index
    %c1_1 = arith.constant 1 : index
    %c1_2 = arith.constant 1 : index
    %c1_3 = arith.constant 1 : index
    %c1_4 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %0 = ub.poison : i32
    %1 = vector.create_mask %c1, %c1_0, %c1_1, %c1_2, %c1_3, %c1_4 : vector<2x2x2x3x3x3xi1>
    %2 = vector.mask %1 { vector.transfer_read %arg0[%c0, %c0, %c0, %c0, %c0, %c0], %0 {in_bounds = [true, true, true, true, true, true]} : tensor<1x1x1x1x1x1xi32>, vector<2x2x2x3x3x3xi32> } : vector<2x2x2x3x3x3xi1> -> vector<2x2x2x3x3x3xi32>
    %3 = ub.poison : i32
    %4 = vector.mask %1 { vector.transfer_read %arg1[%c0, %c0, %c0, %c0, %c0, %c0], %3 {in_bounds = [true, true, true, true, true, true]} : tensor<1x1x1x1x1x1xi32>, vector<2x2x2x3x3x3xi32> } : vector<2x2x2x3x3x3xi1> -> vector<2x2x2x3x3x3xi32>
    %5 = ub.poison : i32
    %6 = vector.mask %1 { vector.transfer_read %arg2[%c0, %c0, %c0, %c0, %c0, %c0], %5 {in_bounds = [true, true, true, true, true, true]} : tensor<1x1x1x1x1x1xi32>, vector<2x2x2x3x3x3xi32> } : vector<2x2x2x3x3x3xi1> -> vector<2x2x2x3x3x3xi32>
    %7 = arith.divui %2, %4 : vector<2x2x2x3x3x3xi32>
    %c0_5 = arith.constant 0 : index
    %8 = vector.mask %1 { vector.transfer_write %7, %arg2[%c0_5, %c0_5, %c0_5, %c0_5, %c0_5, %c0_5] {in_bounds = [true, true, true, true, true, true]} : vector<2x2x2x3x3x3xi32>, tensor<1x1x1x1x1x1xi32> } : vector<2x2x2x3x3x3xi1> -> tensor<1x1x1x1x1x1xi32>
    return %8 : tensor<1x1x1x1x1x1xi32>
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
      %0 = transform.structured.match attributes {chosen} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.structured.vectorize %0 vector_sizes [2, 2, 2, 3, 3, 3] {create_named_contraction} : !transform.any_op
      transform.yield 
    }
  }
}