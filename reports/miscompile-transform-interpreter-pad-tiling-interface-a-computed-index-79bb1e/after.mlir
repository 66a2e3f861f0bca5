module {
  func.func @f(%arg0: tensor<?x1xi32>, %arg1: tensor<?x?xi32>) -> tensor<?x?xi32> {
    %c0 = arith.constant 0 : index
    %dim = tensor.dim %arg0, %c0 : tensor<?x1xi32>
    %c0_0 = arith.constant 0 : index
    %dim_1 = tensor.dim %arg1, %c0_0 : tensor<?x?xi32>
    %c1 = arith.constant 1 : index
    %dim_2 = tensor.dim %arg1, %c1 : tensor<?x?xi32>
    %c0_i32 = arith.constant 0 : i32
    %c0_3 = arith.constant 0 : index
    %dim_4 = tensor.dim %arg0, %c0_3 : tensor<?x1xi32>
    %0 = affine.apply affine_map<()[s0] -> (-s0 + 8)>()[%dim_4]
    %padded = tensor.pad %arg0 low[0, 0] high[%0, 0] {
    ^bb0(%arg2: index, %arg3: index):
      tensor.yield %c0_i32 : i32
    } : tensor<?x1xi32> to tensor<8x1xi32>
    %c0_i32_5 = arith.constant 0 : i32
    %c0_6 = arith.constant 0 : index
    %dim_7 = tensor.dim %arg1, %c0_6 : tensor<?x?xi32>
    %1 = affine.apply affine_map<()[s0] -> (-s0 + 8)>()[%dim_7]
    %c1_8 = arith.constant 1 : index
    %dim_9 = tensor.dim %arg1, %c1_8 : tensor<?x?xi32>
    %2 = affine.apply affine_map<()[s0] -> (-s0 + 8)>()[%dim_9]
    %padded_10 = tensor.pad %arg1 low[0, 0] high[%1, %2] {
    ^bb0(%arg2: index, %arg3: index):
      tensor.yield %c0_i32_5 : i32
    } : tensor<?x?xi32> to tensor<8x8xi32>
    %c0_11 = arith.constant 0 : index
    %dim_12 = tensor.dim %arg0, %c0_11 : tensor<?x1xi32>
    %c0_13 = arith.constant 0 : index
    %dim_14 = tensor.dim %arg1, %c0_13 : tensor<?x?xi32>
    %c1_15 = arith.constant 1 : index
    %dim_16 = tensor.dim %arg1, %c1_15 : tensor<?x?xi32>
    %3 = affine.apply affine_map<()[s0] -> (s0 + 1)>()[%dim_12]
    %4 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d0 + d1)>], iterator_types = ["parallel", "reduction"]} ins(%padded : tensor<8x1xi32>) outs(%padded_10 : tensor<8x8xi32>) {
    ^bb0(%in: i32, %out: i32):
      linalg.yield %in : i32
    } -> tensor<8x8xi32>
    %extracted_slice = tensor.extract_slice %4[0, 0] [%dim_12, %3] [1, 1] : tensor<8x8xi32> to tensor<?x?xi32>
    return %extracted_slice : tensor<?x?xi32>
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %padded, %pad = transform.structured.pad_tiling_interface %0 to padding_sizes [8, 0] {padding_values = [0 : i32, 0 : i32]} : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
      transform.yield 
    }
  }
}