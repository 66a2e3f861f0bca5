module {
  func.func @f(%arg0: tensor<2x3x2xi8>, %arg1: tensor<2x2x3xi8>) -> tensor<2x2x3xi8> {
    %0 = tensor.empty() : tensor<2x2x3x2xi8>
    %c0_i8 = arith.constant 0 : i8
    %1 = linalg.fill ins(%c0_i8 : i8) outs(%0 : tensor<2x2x3x2xi8>) -> tensor<2x2x3x2xi8>
    %2 = scf.forall (%arg2) in (2) shared_outs(%arg3 = %1) -> (tensor<2x2x3x2xi8>) {
      %extracted_slice = tensor.extract_slice %arg0[0, 0, %arg2] [2, 3, 1] [1, 1, 1] : tensor<2x3x2xi8> to tensor<2x3x1xi8>
      %extracted_slice_0 = tensor.extract_slice %arg3[0, 0, 0, %arg2] [2, 2, 3, 1] [1, 1, 1, 1] : tensor<2x2x3x2xi8> to tensor<2x2x3xi8>
      %3 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3, d4) -> (d2, d4, d3)>, affine_map<(d0, d1, d2, d3, d4) -> (d0, d2, d1)>], iterator_types = ["parallel", "parallel", "parallel", "reduction", "reduction"]} ins(%extracted_slice : tensor<2x3x1xi8>) outs(%extracted_slice_0 : tensor<2x2x3xi8>) attrs =  {chosen} {
      ^bb0(%in: i8, %out: i8):
        %4 = arith.addi %out, %in overflow<nsw> : i8
        linalg.yield %4 : i8
      } -> tensor<2x2x3xi8>
      scf.forall.in_parallel {
        tensor.parallel_insert_slice %3 into %arg3[0, 0, 0, %arg2] [2, 2, 3, 1] [1, 1, 1, 1] : tensor<2x2x3xi8> into tensor<2x2x3x2xi8>
      }
    }
    %reduced = linalg.reduce ins(%2 : tensor<2x2x3x2xi8>) outs(%arg1 : tensor<2x2x3xi8>) dimensions = [3] 
      (%in: i8, %init: i8) {
        %3 = arith.addi %in, %init overflow<nsw> : i8
        linalg.yield %3 : i8
      }
    return %reduced : tensor<2x2x3xi8>
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
      %0 = transform.structured.match attributes {chosen} in %arg0 : (!transform.any_op) -> !transform.any_op
      %fill_op, %split_op, %combining_op, %forall_op = transform.structured.tile_reduction_using_forall %0 by num_threads = [0, 0, 0, 2, 0] : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
      transform.yield 
    }
  }
}