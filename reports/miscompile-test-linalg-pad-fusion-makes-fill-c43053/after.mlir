module {
  func.func @f(%arg0: tensor<2x2xi32>, %arg1: i32) -> tensor<3x2xi32> {
    %0 = tensor.empty() : tensor<3x2xi32>
    %1 = linalg.fill ins(%arg1 : i32) outs(%0 : tensor<3x2xi32>) -> tensor<3x2xi32>
    %extracted_slice = tensor.extract_slice %1[1, 0] [2, 2] [1, 1] : tensor<3x2xi32> to tensor<2x2xi32>
    %2 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>], iterator_types = ["parallel", "parallel"]} outs(%extracted_slice : tensor<2x2xi32>) {
    ^bb0(%out: i32):
      linalg.yield %out : i32
    } -> tensor<2x2xi32>
    %inserted_slice = tensor.insert_slice %2 into %1[1, 0] [2, 2] [1, 1] : tensor<2x2xi32> into tensor<3x2xi32>
    return %inserted_slice : tensor<3x2xi32>
  }
}