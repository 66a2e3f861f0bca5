module {
  shard.grid @g(shape = 2)
  func.func @f(%arg0: tensor<0x1x1xf32>) -> tensor<0x1x1xf32> {
    return %arg0 : tensor<0x1x1xf32>
  }
}