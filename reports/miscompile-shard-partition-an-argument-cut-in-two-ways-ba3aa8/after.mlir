module {
  shard.grid @g(shape = 2)
  func.func @f(%arg0: tensor<?x2xi32>, %arg1: tensor<1x2xi32>) -> tensor<?x2xi32> {
    %proc_linear_idx = shard.process_multi_index on @g axes = [0] : index
    %grid_shape = shard.grid_shape @g axes = [0] : index
    %c0 = arith.constant 0 : index
    %0 = arith.cmpi eq, %proc_linear_idx, %c0 : index
    %1 = scf.if %0 -> (tensor<?x2xi32>) {
      scf.yield %arg0 : tensor<?x2xi32>
    } else {
      %c0_0 = arith.constant 0 : index
      %dim = tensor.dim %arg0, %c0_0 : tensor<?x2xi32>
      %3 = tensor.empty(%dim) : tensor<?x2xi32>
      %c0_i32 = arith.constant 0 : i32
      %4 = linalg.fill ins(%c0_i32 : i32) outs(%3 : tensor<?x2xi32>) -> tensor<?x2xi32>
      scf.yield %4 : tensor<?x2xi32>
    }
    %2 = linalg.matmul ins(%arg0, %arg1 : tensor<?x2xi32>, tensor<1x2xi32>) outs(%1 : tensor<?x2xi32>) -> tensor<?x2xi32>
    %all_reduce = shard.all_reduce %2 on @g grid_axes = [0] : tensor<?x2xi32> -> tensor<?x2xi32>
    return %all_reduce : tensor<?x2xi32>
  }
}