module {
  func.func @f(%arg0: tensor<1xi8>, %arg1: tensor<1xi8>, %arg2: tensor<1xi8>) -> tensor<1xi8> {
    %0 = tensor.empty() : tensor<1x3xi8>
    %c0_i8 = arith.constant 0 : i8
    %pack = linalg.pack %arg2 padding_value(%c0_i8 : i8) inner_dims_pos = [0] inner_tiles = [3] into %0 : tensor<1xi8> -> tensor<1x3xi8>
    %1 = tensor.empty() : tensor<1x3xi8>
    %c0_i8_0 = arith.constant 0 : i8
    %pack_1 = linalg.pack %arg0 padding_value(%c0_i8_0 : i8) inner_dims_pos = [0] inner_tiles = [3] into %1 : tensor<1xi8> -> tensor<1x3xi8>
    %2 = tensor.empty() : tensor<1x3xi8>
    %c0_i8_2 = arith.constant 0 : i8
    %pack_3 = linalg.pack %arg1 padding_value(%c0_i8_2 : i8) inner_dims_pos = [0] inner_tiles = [3] into %2 : tensor<1xi8> -> tensor<1x3xi8>
    %3 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>], iterator_types = ["parallel", "parallel"]} ins(%pack, %pack_1 : tensor<1x3xi8>, tensor<1x3xi8>) outs(%pack_3 : tensor<1x3xi8>) {
    ^bb0(%in: i8, %in_4: i8, %out: i8):
      %4 = arith.divui %in, %in_4 : i8
      linalg.yield %4 : i8
    } -> tensor<1x3xi8>
    %unpack = linalg.unpack %3 inner_dims_pos = [0] inner_tiles = [3] into %arg1 : tensor<1x3xi8> -> tensor<1xi8>
    return %unpack : tensor<1xi8>
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
      %0 = transform.structured.match attributes {chosen} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.pack %0 packed_sizes = [3] : (!transform.any_op) -> !transform.any_op
      transform.yield 
    }
  }
}