module {
  shard.grid @g(shape = 2)
  func.func @f(%arg0: tensor<2xf32>, %arg1: tensor<2xf32>, %arg2: tensor<2x1xf32>) -> (tensor<2xf32>, tensor<2xf32>) {
    %proc_linear_idx = shard.process_multi_index on @g axes = [0] : index
    %grid_shape = shard.grid_shape @g axes = [0] : index
    %c0 = arith.constant 0 : index
    %0 = arith.cmpi eq, %proc_linear_idx, %c0 : index
    %1 = scf.if %0 -> (tensor<2xf32>) {
      scf.yield %arg0 : tensor<2xf32>
    } else {
      %3 = tensor.empty() : tensor<2xf32>
      %cst = arith.constant 0.000000e+00 : f32
      %4 = linalg.fill ins(%cst : f32) outs(%3 : tensor<2xf32>) -> tensor<2xf32>
      scf.yield %4 : tensor<2xf32>
    }
    %2:2 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0)>, affine_map<(d0, d1) -> (d0)>], iterator_types = ["parallel", "reduction"]} ins(%arg2 : tensor<2x1xf32>) outs(%1, %arg1 : tensor<2xf32>, tensor<2xf32>) {
    ^bb0(%in: f32, %out: f32, %out_1: f32):
      %3 = arith.addf %out, %in : f32
      linalg.yield %3, %out_1 : f32, f32
    } -> (tensor<2xf32>, tensor<2xf32>)
    %all_reduce = shard.all_reduce %2#0 on @g grid_axes = [0] : tensor<2xf32> -> tensor<2xf32>
    %all_reduce_0 = shard.all_reduce %2#1 on @g grid_axes = [0] : tensor<2xf32> -> tensor<2xf32>
    return %all_reduce, %all_reduce_0 : tensor<2xf32>, tensor<2xf32>
  }
}