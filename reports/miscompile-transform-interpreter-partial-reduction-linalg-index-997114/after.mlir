module {
  func.func @f(%arg0: tensor<2x2x2x2x2xf32>, %arg1: tensor<2x2x2x2xf32>) -> tensor<2x2x2x2xf32> {
    %0 = tensor.empty() : tensor<2x2x2x2x2xf32>
    %cst = arith.constant 0.000000e+00 : f32
    %1 = linalg.fill ins(%cst : f32) outs(%0 : tensor<2x2x2x2x2xf32>) -> tensor<2x2x2x2x2xf32>
    %2 = scf.forall (%arg2) in (2) shared_outs(%arg3 = %1) -> (tensor<2x2x2x2x2xf32>) {
      %extracted_slice = tensor.extract_slice %arg0[0, 0, 0, 0, %arg2] [2, 2, 2, 2, 1] [1, 1, 1, 1, 1] : tensor<2x2x2x2x2xf32> to tensor<2x2x2x2x1xf32>
      %extracted_slice_0 = tensor.extract_slice %arg3[0, 0, 0, 0, %arg2] [2, 2, 2, 2, 1] [1, 1, 1, 1, 1] : tensor<2x2x2x2x2xf32> to tensor<2x2x2x2xf32>
      %3 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3, d4) -> (d0, d1, d2, d3, d4)>, affine_map<(d0, d1, d2, d3, d4) -> (d0, d1, d2, d3)>], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction"]} ins(%extracted_slice : tensor<2x2x2x2x1xf32>) outs(%extracted_slice_0 : tensor<2x2x2x2xf32>) attrs =  {chosen} {
      ^bb0(%in: f32, %out: f32):
        %4 = linalg.index 4 : index
        %5 = arith.index_cast %4 : index to i64
        %6 = arith.uitofp %5 : i64 to f32
        %7 = arith.addf %6, %out : f32
        linalg.yield %7 : f32
      } -> tensor<2x2x2x2xf32>
      scf.forall.in_parallel {
        tensor.parallel_insert_slice %3 into %arg3[0, 0, 0, 0, %arg2] [2, 2, 2, 2, 1] [1, 1, 1, 1, 1] : tensor<2x2x2x2xf32> into tensor<2x2x2x2x2xf32>
      }
    }
    %reduced = linalg.reduce ins(%2 : tensor<2x2x2x2x2xf32>) outs(%arg1 : tensor<2x2x2x2xf32>) dimensions = [4] 
      (%in: f32, %init: f32) {
        %3 = arith.addf %in, %init : f32
        linalg.yield %3 : f32
      }
    return %reduced : tensor<2x2x2x2xf32>
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
      %0 = transform.structured.match attributes {chosen} in %arg0 : (!transform.any_op) -> !transform.any_op
      %fill_op, %split_op, %combining_op, %forall_op = transform.structured.tile_reduction_using_forall %0 by num_threads = [0, 0, 0, 0, 2] : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
      transform.yield 
    }
  }
}