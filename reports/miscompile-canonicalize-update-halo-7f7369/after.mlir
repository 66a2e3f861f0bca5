module {
  shard.grid @g(shape = 2)
  func.func @f(%arg0: memref<3x3xi32>) {
    return
  }
}