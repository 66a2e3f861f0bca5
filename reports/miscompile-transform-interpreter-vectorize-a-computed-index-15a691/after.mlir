module {
  func.func @f(%arg0: tensor<1xi1>, %arg1: tensor<1xi1>, %arg2: tensor<1xi1>) -> tensor<1xi1> {
    %c1 = arith.constant 1 : index
    %c1_0 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %false = arith.constant false
    %0 = vector.transfer_read %arg0[%c0], %false : tensor<1xi1>, vector<1xi1>
    %false_1 = arith.constant false
    %1 = vector.transfer_read %arg1[%c0], %false_1 : tensor<1xi1>, vector<1xi1>
    %false_2 = arith.constant false
    %2 = vector.transfer_read %arg2[%c0], %false_2 : tensor<1xi1>, vector<1xi1>
    %3 = vector.extract_strided_slice %0 {offsets = [0], sizes = [1], strides = [1]} : vector<1xi1> to vector<1xi1>
    %4 = vector.extract %1[0] : i1 from vector<1xi1>
    %5 = vector.extract_strided_slice %2 {offsets = [0], sizes = [1], strides = [1]} : vector<1xi1> to vector<1xi1>
    %6 = vector.outerproduct %3, %4, %5 {kind = #vector.kind<add>} : vector<1xi1>, i1
    %7 = vector.insert_strided_slice %6, %2 {offsets = [0], strides = [1]} : vector<1xi1> into vector<1xi1>
    %8 = vector.transfer_write %7, %arg2[%c0] : vector<1xi1>, tensor<1xi1>
    return %8 : tensor<1xi1>
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
      %0 = transform.structured.match attributes {chosen} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.structured.vectorize %0 : !transform.any_op
      transform.yield 
    }
  }
}