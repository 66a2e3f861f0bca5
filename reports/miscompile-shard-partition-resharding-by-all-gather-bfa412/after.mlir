module {
  shard.grid @g(shape = 2x2)
  func.func @f(%arg0: tensor<1x1xf32>) -> tensor<2x1xf32> {
    %all_gather = shard.all_gather %arg0 on @g grid_axes = [1] gather_axis = 0 : tensor<1x1xf32> -> tensor<2x1xf32>
    %cast = tensor.cast %all_gather : tensor<2x1xf32> to tensor<2x1xf32>
    return %cast : tensor<2x1xf32>
  }
}