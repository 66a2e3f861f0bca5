module {
  func.func @f(%arg0: tensor<?xi8>, %arg1: tensor<1xi8>) -> tensor<1xi8> {
    %cast = tensor.cast %arg0 : tensor<?xi8> to tensor<1xi8>
    return %cast : tensor<1xi8>
  }
}