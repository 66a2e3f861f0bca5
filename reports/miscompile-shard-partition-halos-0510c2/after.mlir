module {
  shard.grid @g(shape = 2)
  func.func @f(%arg0: tensor<3x2xi8>) -> tensor<4299972943x2xi8> {
    %0 = tensor.empty() : tensor<4299972943x2xi8>
    %extracted_slice = tensor.extract_slice %arg0[1, 0] [1, 2] [1, 1] : tensor<3x2xi8> to tensor<1x2xi8>
    %inserted_slice = tensor.insert_slice %extracted_slice into %0[5005646, 0] [1, 2] [1, 1] : tensor<1x2xi8> into tensor<4299972943x2xi8>
    %1 = shard.update_halo %inserted_slice on @g split_axes = [[0]] : tensor<4299972943x2xi8>
    return %1 : tensor<4299972943x2xi8>
  }
}