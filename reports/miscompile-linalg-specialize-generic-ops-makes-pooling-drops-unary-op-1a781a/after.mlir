module {
  func.func @f(%arg0: tensor<1x1x1xi1>, %arg1: tensor<1xi1>, %arg2: tensor<1x1x1xi8>) -> tensor<1x1x1xi8> {
    %0 = linalg.pooling_nwc_min_unsigned {dilations = dense<1> : tensor<1xi64>, strides = dense<1> : tensor<1xi64>} ins(%arg0, %arg1 : tensor<1x1x1xi1>, tensor<1xi1>) outs(%arg2 : tensor<1x1x1xi8>) -> tensor<1x1x1xi8>
    return %0 : tensor<1x1x1xi8>
  }
}