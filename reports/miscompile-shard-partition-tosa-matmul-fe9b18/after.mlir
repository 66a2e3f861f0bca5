module {
  shard.grid @g(shape = 3)
  func.func @f(%arg0: tensor<1x1x1xf32>, %arg1: tensor<1x1x1xf32>, %arg2: tensor<1xf32>) -> tensor<1x1x1xf32> {
    %0 = tosa.matmul %arg0, %arg1, %arg2, %arg2 : (tensor<1x1x1xf32>, tensor<1x1x1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x1x1xf32>
    return %0 : tensor<1x1x1xf32>
  }
}