module {
  shard.grid @g(shape = 2)
  func.func @f(%arg0: tensor<2x2xi32>, %arg1: tensor<2x2x1x2xi32>) -> tensor<2x2xi32> {
    %proc_linear_idx = shard.process_multi_index on @g axes = [0] : index
    %grid_shape = shard.grid_shape @g axes = [0] : index
    %c0 = arith.constant 0 : index
    %0 = arith.cmpi eq, %proc_linear_idx, %c0 : index
    %1 = scf.if %0 -> (tensor<2x2xi32>) {
      scf.yield %arg0 : tensor<2x2xi32>
    } else {
      %3 = tensor.empty() : tensor<2x2xi32>
      %c-1_i32 = arith.constant -1 : i32
      %4 = linalg.fill ins(%c-1_i32 : i32) outs(%3 : tensor<2x2xi32>) -> tensor<2x2xi32>
      scf.yield %4 : tensor<2x2xi32>
    }
    %2 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d0, d2, d3, d1)>, affine_map<(d0, d1, d2, d3) -> (d0, d1)>], iterator_types = ["parallel", "parallel", "reduction", "reduction"]} ins(%arg1 : tensor<2x2x1x2xi32>) outs(%1 : tensor<2x2xi32>) {
    ^bb0(%in: i32, %out: i32):
      %3 = arith.andi %out, %in : i32
      linalg.yield %3 : i32
    } -> tensor<2x2xi32>
    %all_reduce = shard.all_reduce %2 on @g grid_axes = [0] : tensor<2x2xi32> -> tensor<2x2xi32>
    return %all_reduce : tensor<2x2xi32>
  }
}