module {
  shard.grid @g(shape = 2)
  func.func @f(%arg0: tensor<2x1xi32>, %arg1: tensor<1xi32>) -> tensor<1xi32> {
    %0 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d1, d0)>, affine_map<(d0, d1) -> (d0)>], iterator_types = ["parallel", "reduction"]} ins(%arg0 : tensor<2x1xi32>) outs(%arg1 : tensor<1xi32>) {
    ^bb0(%in: i32, %out: i32):
      %1 = linalg.index 0 : index
      %2 = arith.index_castui %1 : index to i32
      linalg.yield %2 : i32
    } -> tensor<1xi32>
    return %0 : tensor<1xi32>
  }
}