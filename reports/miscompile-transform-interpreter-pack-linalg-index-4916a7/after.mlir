module {
  func.func @f(%arg0: tensor<2xi32>) -> tensor<2xi32> {
    %0 = tensor.empty() : tensor<1x2xi32>
    %pack = linalg.pack %arg0 inner_dims_pos = [0] inner_tiles = [2] into %0 : tensor<2xi32> -> tensor<1x2xi32>
    %1 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>], iterator_types = ["parallel", "parallel"]} outs(%pack : tensor<1x2xi32>) {
    ^bb0(%out: i32):
      %2 = linalg.index 0 : index
      %3 = arith.index_cast %2 : index to i32
      linalg.yield %3 : i32
    } -> tensor<1x2xi32>
    %unpack = linalg.unpack %1 inner_dims_pos = [0] inner_tiles = [2] into %arg0 : tensor<1x2xi32> -> tensor<2xi32>
    return %unpack : tensor<2xi32>
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
      %0 = transform.structured.match attributes {chosen} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.pack %0 packed_sizes = [2] : (!transform.any_op) -> !transform.any_op
      transform.yield 
    }
  }
}