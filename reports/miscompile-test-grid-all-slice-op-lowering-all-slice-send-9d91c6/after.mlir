module {
  shard.grid @g(shape = 2x2)
  func.func @f(%arg0: tensor<1xi32>) {
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %grid_shape:2 = shard.grid_shape @g : index, index
    %0 = arith.muli %grid_shape#0, %grid_shape#1 : index
    %1 = arith.remui %c1, %0 : index
    %2 = arith.cmpi eq, %1, %c0 : index
    cf.assert %2, "Slicing a tensor with axis size that is not exactly divisible by the grid process group size is not supported."
    %3 = arith.divui %c1, %0 : index
    %extracted_slice = tensor.extract_slice %arg0[%c0] [%3] [1] : tensor<1xi32> to tensor<?xi32>
    %cast = tensor.cast %extracted_slice : tensor<?xi32> to tensor<1xi32>
    %send = shard.send %cast on @g grid_axes = [1, 0] destination = [0, 0] : (tensor<1xi32>) -> tensor<1xi32>
    return
  }
}