module {
  func.func @f(%arg0: tensor<?x2x?x3x3xi32>, %arg1: tensor<?x2x?x2x3x3x1x2xi32>, %arg2: tensor<3x2x?x?xi32>) -> tensor<3x2x?x?xi32> {
    %0 = ub.poison : i32
    %c0 = arith.constant 0 : index
    %c3 = arith.constant 3 : index
    %c2 = arith.constant 2 : index
    %unpack = linalg.unpack %arg1 inner_dims_pos = [0, 1, 3] inner_tiles = [3, 1, 2] into %arg0 : tensor<?x2x?x2x3x3x1x2xi32> -> tensor<?x2x?x3x3xi32>
    %dim = tensor.dim %arg2, %c2 : tensor<3x2x?x?xi32>
    %dim_0 = tensor.dim %arg2, %c3 : tensor<3x2x?x?xi32>
    %1 = affine.apply affine_map<()[s0] -> (s0 ceildiv 3)>()[%dim]
    %2 = tensor.empty(%1, %dim_0) : tensor<2x2x?x?x3x1x2xi32>
    %dim_1 = tensor.dim %unpack, %c0 : tensor<?x2x?x3x3xi32>
    %dim_2 = tensor.dim %unpack, %c2 : tensor<?x2x?x3x3xi32>
    %3 = affine.apply affine_map<()[s0] -> (s0 ceildiv 3)>()[%dim_1]
    %4 = tensor.empty(%3, %dim_2) : tensor<?x2x?x3x2x3x1x2xi32>
    %pack = linalg.pack %unpack padding_value(%0 : i32) inner_dims_pos = [0, 1, 4] inner_tiles = [3, 1, 2] into %4 : tensor<?x2x?x3x3xi32> -> tensor<?x2x?x3x2x3x1x2xi32>
    %5 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d2, d1, d3, d0, d0, d4, d5, d6)>, affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d0, d1, d2, d3, d4, d5, d6)>], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel", "parallel", "parallel"]} ins(%pack : tensor<?x2x?x3x2x3x1x2xi32>) outs(%2 : tensor<2x2x?x?x3x1x2xi32>) {
    ^bb0(%in: i32, %out: i32):
      linalg.yield %in : i32
    } -> tensor<2x2x?x?x3x1x2xi32>
    %unpack_3 = linalg.unpack %5 inner_dims_pos = [2, 1, 0] inner_tiles = [3, 1, 2] into %arg2 : tensor<2x2x?x?x3x1x2xi32> -> tensor<3x2x?x?xi32>
    return %unpack_3 : tensor<3x2x?x?xi32>
  }
}