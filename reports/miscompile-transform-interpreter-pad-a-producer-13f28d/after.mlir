module {
  func.func @f(%arg0: tensor<1x1xi1>, %arg1: tensor<1x1xi1>) -> tensor<1x1xi1> {
    %cst = arith.constant dense<true> : tensor<1x1xi1>
    %true = arith.constant true
    %padded = tensor.pad %arg0 low[0, 0] high[2, 0] {
    ^bb0(%arg2: index, %arg3: index):
      tensor.yield %true : i1
    } : tensor<1x1xi1> to tensor<3x1xi1>
    %true_0 = arith.constant true
    %padded_1 = tensor.pad %cst low[0, 0] high[-1, 0] {
    ^bb0(%arg2: index, %arg3: index):
      tensor.yield %true_0 : i1
    } : tensor<1x1xi1> to tensor<0x1xi1>
    %true_2 = arith.constant true
    %padded_3 = tensor.pad %arg1 low[0, 0] high[2, 0] {
    ^bb0(%arg2: index, %arg3: index):
      tensor.yield %true_2 : i1
    } : tensor<1x1xi1> to tensor<3x1xi1>
    %0 = linalg.min {chosen} ins(%padded, %padded_1 : tensor<3x1xi1>, tensor<0x1xi1>) outs(%padded_3 : tensor<3x1xi1>) -> tensor<3x1xi1>
    %extracted_slice = tensor.extract_slice %0[0, 0] [1, 1] [1, 1] : tensor<3x1xi1> to tensor<1x1xi1>
    %1 = bufferization.materialize_in_destination %extracted_slice in %arg1 : (tensor<1x1xi1>, tensor<1x1xi1>) -> tensor<1x1xi1>
    return %1 : tensor<1x1xi1>
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
      %0 = transform.structured.match attributes {chosen} in %arg0 : (!transform.any_op) -> !transform.any_op
      %padded, %pad, %copy = transform.structured.pad %0 pad_to_multiple_of [3] {padding_dimensions = [0], padding_values = [true, true, true]} : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
      transform.yield 
    }
  }
}