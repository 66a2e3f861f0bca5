module {
  func.func @f(%arg0: tensor<2x2x1xf32>, %arg1: tensor<3x1x2x2xf32>, %arg2: tensor<3x1xf32>) -> tensor<3x1xf32> {
    %0 = tensor.empty() : tensor<3x1x1xf32>
    %cst = arith.constant 0.000000e+00 : f32
    %1 = linalg.fill ins(%cst : f32) outs(%0 : tensor<3x1x1xf32>) -> tensor<3x1x1xf32>
    %2 = scf.forall (%arg3) in (1) shared_outs(%arg4 = %1) -> (tensor<3x1x1xf32>) {
      %3 = affine.apply affine_map<(d0) -> (d0 * 2)>(%arg3)
      %4 = affine.apply affine_map<(d0) -> (d0 * 2)>(%arg3)
      %5 = affine.apply affine_map<(d0) -> (d0 * 2)>(%arg3)
      %extracted_slice = tensor.extract_slice %arg0[%4, 0, 0] [2, 1, 1] [1, 1, 1] : tensor<2x2x1xf32> to tensor<2x1x1xf32>
      %extracted_slice_0 = tensor.extract_slice %arg1[0, 0, %5, 0] [3, 1, 2, 2] [1, 1, 1, 1] : tensor<3x1x2x2xf32> to tensor<3x1x2x2xf32>
      %extracted_slice_1 = tensor.extract_slice %arg4[0, 0, %arg3] [3, 1, 1] [1, 1, 1] : tensor<3x1x1xf32> to tensor<3x1xf32>
      %6 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d2, d0 mod 2, d1)>, affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>, affine_map<(d0, d1, d2, d3) -> (d0, d1)>], iterator_types = ["parallel", "parallel", "reduction", "reduction"]} ins(%extracted_slice, %extracted_slice_0 : tensor<2x1x1xf32>, tensor<3x1x2x2xf32>) outs(%extracted_slice_1 : tensor<3x1xf32>) attrs =  {chosen} {
      ^bb0(%in: f32, %in_2: f32, %out: f32):
        %7 = arith.addf %in_2, %out : f32
        linalg.yield %7 : f32
      } -> tensor<3x1xf32>
      scf.forall.in_parallel {
        tensor.parallel_insert_slice %6 into %arg4[0, 0, %arg3] [3, 1, 1] [1, 1, 1] : tensor<3x1xf32> into tensor<3x1x1xf32>
      }
    }
    %reduced = linalg.reduce ins(%2 : tensor<3x1x1xf32>) outs(%arg2 : tensor<3x1xf32>) dimensions = [2] 
      (%in: f32, %init: f32) {
        %3 = arith.addf %in, %init : f32
        linalg.yield %3 : f32
      }
    return %reduced : tensor<3x1xf32>
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
      %0 = transform.structured.match attributes {chosen} in %arg0 : (!transform.any_op) -> !transform.any_op
      %fill_op, %split_op, %combining_op, %forall_op = transform.structured.tile_reduction_using_forall %0 by num_threads = [0, 0, 1, 0] : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
      transform.yield 
    }
  }
}