module {
  func.func @f(%arg0: tensor<?x?x1x1x1xi8>, %arg1: tensor<?x?x1x1x?xi5>, %arg2: tensor<1x?x?xi8>) -> tensor<?x?x1x1x?xi5> {
    %c0 = arith.constant 0 : index
    %dim = tensor.dim %arg0, %c0 : tensor<?x?x1x1x1xi8>
    %c1 = arith.constant 1 : index
    %dim_0 = tensor.dim %arg0, %c1 : tensor<?x?x1x1x1xi8>
    %c1_1 = arith.constant 1 : index
    %dim_2 = tensor.dim %arg2, %c1_1 : tensor<1x?x?xi8>
    %c2 = arith.constant 2 : index
    %dim_3 = tensor.dim %arg2, %c2 : tensor<1x?x?xi8>
    %c0_4 = arith.constant 0 : index
    %dim_5 = tensor.dim %arg1, %c0_4 : tensor<?x?x1x1x?xi5>
    %c1_6 = arith.constant 1 : index
    %dim_7 = tensor.dim %arg1, %c1_6 : tensor<?x?x1x1x?xi5>
    %c4 = arith.constant 4 : index
    %dim_8 = tensor.dim %arg1, %c4 : tensor<?x?x1x1x?xi5>
    %0 = tensor.empty(%dim, %dim_7, %dim_8) : tensor<?x?x1x1x?x1xi5>
    %c0_i5 = arith.constant 0 : i5
    %1 = linalg.fill ins(%c0_i5 : i5) outs(%0 : tensor<?x?x1x1x?x1xi5>) -> tensor<?x?x1x1x?x1xi5>
    %2 = scf.forall (%arg3) in (1) shared_outs(%arg4 = %1) -> (tensor<?x?x1x1x?x1xi5>) {
      %3 = affine.apply affine_map<(d0)[s0] -> (d0 * s0)>(%arg3)[%dim_3]
      %4 = affine.max affine_map<()[s0] -> (0, s0)>()[%dim_3]
      %5 = affine.apply affine_map<()[s0] -> (s0 - 1)>()[%dim]
      %6 = affine.apply affine_map<()[s0] -> (s0 - 1)>()[%dim_7]
      %7 = affine.apply affine_map<()[s0] -> (s0 - 1)>()[%dim_8]
      %8 = affine.apply affine_map<()[s0] -> (s0 - 1)>()[%dim_2]
      %9 = affine.apply affine_map<()[s0] -> (s0 - 1)>()[%4]
      %10 = affine.apply affine_map<()[s0] -> (s0 - 1)>()[%dim]
      %11 = affine.apply affine_map<()[s0] -> (s0 - 1)>()[%dim_7]
      %12 = affine.apply affine_map<()[s0] -> (s0 - 1)>()[%dim_2]
      %13 = affine.apply affine_map<(d0)[s0] -> (d0 * s0)>(%arg3)[%dim_3]
      %14 = affine.apply affine_map<()[s0, s1] -> (s0 + s1 - 2)>()[%dim_8, %4]
      %15 = affine.apply affine_map<()[s0, s1] -> (s0 + s1 - 1)>()[%dim_8, %4]
      %16 = affine.apply affine_map<()[s0] -> (s0 - 1)>()[%dim_2]
      %17 = affine.apply affine_map<(d0)[s0] -> (d0 * s0)>(%arg3)[%dim_3]
      %18 = affine.apply affine_map<()[s0] -> (s0 - 1)>()[%4]
      %extracted_slice = tensor.extract_slice %arg0[0, 0, 0, %13, 0] [%dim, %dim_7, %dim_2, %15, 1] [1, 1, 1, 1, 1] : tensor<?x?x1x1x1xi8> to tensor<?x?x?x?x1xi8>
      %extracted_slice_9 = tensor.extract_slice %arg2[0, 0, %17] [1, %dim_2, %4] [1, 1, 1] : tensor<1x?x?xi8> to tensor<1x?x?xi8>
      %extracted_slice_10 = tensor.extract_slice %arg4[0, 0, 0, 0, 0, %arg3] [%dim, %dim_7, 1, 1, %dim_8, 1] [1, 1, 1, 1, 1, 1] : tensor<?x?x1x1x?x1xi5> to tensor<?x?x1x1x?xi5>
      %19 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> (d0, d1 + d5, d2 + d6, d3 + d7, d4)>, affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> (d5, d6, d7)>, affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> (d0, d1, d2, d4, d3)>], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel", "reduction", "reduction", "reduction"]} ins(%extracted_slice, %extracted_slice_9 : tensor<?x?x?x?x1xi8>, tensor<1x?x?xi8>) outs(%extracted_slice_10 : tensor<?x?x1x1x?xi5>) attrs =  {chosen} {
      ^bb0(%in: i8, %in_11: i8, %out: i5):
        %20 = arith.trunci %in : i8 to i5
        %21 = arith.addi %out, %20 : i5
        linalg.yield %21 : i5
      } -> tensor<?x?x1x1x?xi5>
      scf.forall.in_parallel {
        tensor.parallel_insert_slice %19 into %arg4[0, 0, 0, 0, 0, %arg3] [%dim, %dim_7, 1, 1, %dim_8, 1] [1, 1, 1, 1, 1, 1] : tensor<?x?x1x1x?xi5> into tensor<?x?x1x1x?x1xi5>
      }
    }
    %reduced = linalg.reduce ins(%2 : tensor<?x?x1x1x?x1xi5>) outs(%arg1 : tensor<?x?x1x1x?xi5>) dimensions = [5] 
      (%in: i5, %init: i5) {
        %3 = arith.addi %in, %init : i5
        linalg.yield %3 : i5
      }
    return %reduced : tensor<?x?x1x1x?xi5>
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
      %0 = transform.structured.match attributes {chosen} in %arg0 : (!transform.any_op) -> !transform.any_op
      %fill_op, %split_op, %combining_op, %forall_op = transform.structured.tile_reduction_using_forall %0 by num_threads = [0, 0, 0, 0, 0, 0, 0, 1] : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
      transform.yield 
    }
  }
}