module {
  shard.grid @g(shape = 2)
  func.func @f(%arg0: tensor<1x1xi32>) -> tensor<1x1xi32> {
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %grid_shape = shard.grid_shape @g : index
    %0 = arith.remui %c1, %grid_shape : index
    %1 = arith.cmpi eq, %0, %c0 : index
    cf.assert %1, "Slicing a tensor with axis size that is not exactly divisible by the grid process group size is not supported."
    %2 = arith.divui %c1, %grid_shape : index
    %extracted_slice = tensor.extract_slice %arg0[0, %c0] [%c1, %2] [1, 1] : tensor<1x1xi32> to tensor<?x?xi32>
    %cast = tensor.cast %extracted_slice : tensor<?x?xi32> to tensor<1x1xi32>
    return %cast : tensor<1x1xi32>
  }
}