module {
  shard.grid @g(shape = 2x2)
  func.func @f(%arg0: tensor<2x1xf32>) -> tensor<1x1xf32> {
    %all_slice = shard.all_slice %arg0 on @g grid_axes = [1] slice_axis = 0 : tensor<2x1xf32> -> tensor<1x1xf32>
    return %all_slice : tensor<1x1xf32>
  }
}