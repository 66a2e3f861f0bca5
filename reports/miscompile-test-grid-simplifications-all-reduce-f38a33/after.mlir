module {
  shard.grid @g(shape = 2)
  func.func @f(%arg0: tensor<1xi32>, %arg1: i1, %arg2: tensor<1xi32>, %arg3: tensor<1xi32>) -> tensor<1xi32> {
    %0 = scf.if %arg1 -> (tensor<1xi32>) {
      %1 = arith.addi %arg3, %arg0 : tensor<1xi32>
      %all_reduce = shard.all_reduce %1 on @g grid_axes = [0] : tensor<1xi32> -> tensor<1xi32>
      scf.yield %all_reduce : tensor<1xi32>
    } else {
      scf.yield %arg2 : tensor<1xi32>
    }
    return %0 : tensor<1xi32>
  }
}