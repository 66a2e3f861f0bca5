module {
  shard.grid @g(shape = 3)
  func.func @f(%arg0: tensor<1x1xi32>, %arg1: tensor<1xi8>) -> tensor<1x1xi32> {
    %0 = "tosa.const"() <{values = dense<3> : tensor<3x1xi32>}> : () -> tensor<3x1xi32>
    %1 = tosa.mul %0, %arg0, %arg1 : (tensor<3x1xi32>, tensor<1x1xi32>, tensor<1xi8>) -> tensor<1x1xi32>
    return %1 : tensor<1x1xi32>
  }
}