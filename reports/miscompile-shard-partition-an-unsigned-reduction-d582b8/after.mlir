module {
  shard.grid @g(shape = 2)
  func.func @f(%arg0: tensor<1x2x1x1xi8>, %arg1: tensor<1x1x2xi8>, %arg2: tensor<1xi8>, %arg3: tensor<1x2xi8>) -> tensor<1xi8> {
    %proc_linear_idx = shard.process_multi_index on @g axes = [0] : index
    %grid_shape = shard.grid_shape @g axes = [0] : index
    %c0 = arith.constant 0 : index
    %0 = arith.cmpi eq, %proc_linear_idx, %c0 : index
    %1 = scf.if %0 -> (tensor<1x2xi8>) {
      scf.yield %arg3 : tensor<1x2xi8>
    } else {
      %6 = tensor.empty() : tensor<1x2xi8>
      %c127_i8 = arith.constant 127 : i8
      %7 = linalg.fill ins(%c127_i8 : i8) outs(%6 : tensor<1x2xi8>) -> tensor<1x2xi8>
      scf.yield %7 : tensor<1x2xi8>
    }
    %2 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>, affine_map<(d0, d1, d2, d3) -> (d2, d0, d1)>, affine_map<(d0, d1, d2, d3) -> (d0, d1)>], iterator_types = ["parallel", "parallel", "reduction", "reduction"]} ins(%arg0, %arg1 : tensor<1x2x1x1xi8>, tensor<1x1x2xi8>) outs(%1 : tensor<1x2xi8>) {
    ^bb0(%in: i8, %in_4: i8, %out: i8):
      %6 = arith.minsi %in_4, %out : i8
      linalg.yield %6 : i8
    } -> tensor<1x2xi8>
    %all_reduce = shard.all_reduce %2 on @g grid_axes = [0] reduction =  min : tensor<1x2xi8> -> tensor<1x2xi8>
    %all_slice = shard.all_slice %all_reduce on @g grid_axes = [0] slice_axis = 1 : tensor<1x2xi8> -> tensor<1x1xi8>
    %proc_linear_idx_0 = shard.process_multi_index on @g axes = [0] : index
    %grid_shape_1 = shard.grid_shape @g axes = [0] : index
    %c0_2 = arith.constant 0 : index
    %3 = arith.cmpi eq, %proc_linear_idx_0, %c0_2 : index
    %4 = scf.if %3 -> (tensor<1xi8>) {
      scf.yield %arg2 : tensor<1xi8>
    } else {
      %6 = tensor.empty() : tensor<1xi8>
      %c0_i8 = arith.constant 0 : i8
      %7 = linalg.fill ins(%c0_i8 : i8) outs(%6 : tensor<1xi8>) -> tensor<1xi8>
      scf.yield %7 : tensor<1xi8>
    }
    %5 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0)>], iterator_types = ["parallel", "reduction"]} ins(%all_slice : tensor<1x1xi8>) outs(%4 : tensor<1xi8>) {
    ^bb0(%in: i8, %out: i8):
      %6 = arith.maxui %in, %out : i8
      linalg.yield %6 : i8
    } -> tensor<1xi8>
    %all_reduce_3 = shard.all_reduce %5 on @g grid_axes = [0] reduction =  max : tensor<1xi8> -> tensor<1xi8>
    return %all_reduce_3 : tensor<1xi8>
  }
}