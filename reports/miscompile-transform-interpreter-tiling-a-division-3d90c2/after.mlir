module {
  func.func @f(%arg0: tensor<1x1x1x1xi32>, %arg1: tensor<1x1x1x1xi32>, %arg2: tensor<1x1x1x1xi32>) -> tensor<1x1x1x1xi32> {
    %0 = scf.forall (%arg3, %arg4) in (2, 3) shared_outs(%arg5 = %arg2) -> (tensor<1x1x1x1xi32>) {
      %1 = affine.apply affine_map<(d0) -> (-d0 + 1)>(%arg3)
      %2 = affine.min affine_map<(d0) -> (-d0 + 1, 1)>(%arg3)
      %3 = affine.max affine_map<(d0) -> (0, d0)>(%2)
      %4 = affine.apply affine_map<(d0) -> (-d0 + 1)>(%arg4)
      %5 = affine.min affine_map<(d0) -> (-d0 + 1, 1)>(%arg4)
      %6 = affine.max affine_map<(d0) -> (0, d0)>(%5)
      %7 = affine.apply affine_map<(d0) -> (d0 - 1)>(%3)
      %8 = affine.apply affine_map<(d0) -> (d0 - 1)>(%6)
      %9 = affine.apply affine_map<(d0) -> (d0 * 2)>(%arg3)
      %10 = affine.apply affine_map<(d0) -> (d0 * 2 - 2)>(%3)
      %11 = affine.apply affine_map<(d0) -> (d0 * 2 - 1)>(%3)
      %12 = affine.apply affine_map<(d0) -> (d0 - 1)>(%3)
      %13 = affine.apply affine_map<(d0) -> (d0 - 1)>(%6)
      %14 = affine.apply affine_map<(d0) -> (d0 - 1)>(%6)
      %15 = affine.apply affine_map<(d0) -> (d0 - 1)>(%3)
      %16 = affine.apply affine_map<(d0) -> (d0 - 1)>(%3)
      %17 = affine.apply affine_map<(d0) -> (d0 - 1)>(%6)
      %extracted_slice = tensor.extract_slice %arg0[%9, 0, %arg3, %arg4] [%11, 1, %3, %6] [1, 1, 1, 1] : tensor<1x1x1x1xi32> to tensor<?x1x?x?xi32>
      %extracted_slice_0 = tensor.extract_slice %arg1[0, %arg4, 0, %arg3] [1, %6, 1, %3] [1, 1, 1, 1] : tensor<1x1x1x1xi32> to tensor<1x?x1x?xi32>
      %extracted_slice_1 = tensor.extract_slice %arg5[0, 0, %arg3, %arg4] [1, 1, %3, %6] [1, 1, 1, 1] : tensor<1x1x1x1xi32> to tensor<1x1x?x?xi32>
      %18 = linalg.elementwise kind=#linalg.elementwise_kind<div_unsigned> indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d2 * 2, d1, d2, d3)>, affine_map<(d0, d1, d2, d3) -> (d0, d3, d1, d2)>, affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>] {chosen} ins(%extracted_slice, %extracted_slice_0 : tensor<?x1x?x?xi32>, tensor<1x?x1x?xi32>) outs(%extracted_slice_1 : tensor<1x1x?x?xi32>) -> tensor<1x1x?x?xi32>
      %19 = affine.apply affine_map<(d0) -> (d0 - 1)>(%3)
      %20 = affine.apply affine_map<(d0) -> (d0 - 1)>(%6)
      %21 = affine.apply affine_map<(d0) -> (d0 - 1)>(%3)
      %22 = affine.apply affine_map<(d0) -> (d0 - 1)>(%6)
      scf.forall.in_parallel {
        tensor.parallel_insert_slice %18 into %arg5[0, 0, %arg3, %arg4] [1, 1, %3, %6] [1, 1, 1, 1] : tensor<1x1x?x?xi32> into tensor<1x1x1x1xi32>
      }
    }
    return %0 : tensor<1x1x1x1xi32>
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
      %0 = transform.structured.match attributes {chosen} in %arg0 : (!transform.any_op) -> !transform.any_op
      %tiled_op, %forall_op = transform.structured.tile_using_forall %0 num_threads [0, 0, 2, 3] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
      transform.yield 
    }
  }
}