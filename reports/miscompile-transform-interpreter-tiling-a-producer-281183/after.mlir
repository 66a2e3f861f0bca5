module {
  func.func @f(%arg0: tensor<3x3x3xf32>, %arg1: tensor<3x3x3xf32>, %arg2: tensor<3x3x3x1x3xf32>) -> tensor<3x3x3xf32> {
    %c0 = arith.constant 0 : index
    %c0_0 = arith.constant 0 : index
    %c3 = arith.constant 3 : index
    %c3_1 = arith.constant 3 : index
    %c2 = arith.constant 2 : index
    %c2_2 = arith.constant 2 : index
    %0 = scf.for %arg3 = %c0 to %c3 step %c2 iter_args(%arg4 = %arg1) -> (tensor<3x3x3xf32>) {
      %1 = scf.for %arg5 = %c0_0 to %c3_1 step %c2_2 iter_args(%arg6 = %arg4) -> (tensor<3x3x3xf32>) {
        %c3_3 = arith.constant 3 : index
        %2 = affine.min affine_map<(d0) -> (-d0 + 3, 2)>(%arg3)
        %c3_4 = arith.constant 3 : index
        %3 = affine.min affine_map<(d0) -> (-d0 + 3, 2)>(%arg5)
        %4 = affine.apply affine_map<(d0) -> (d0 - 1)>(%2)
        %5 = affine.apply affine_map<(d0) -> (d0 - 1)>(%3)
        %6 = affine.apply affine_map<(d0) -> (d0 - 1)>(%2)
        %7 = affine.apply affine_map<(d0) -> (d0 - 1)>(%3)
        %8 = affine.apply affine_map<(d0) -> (d0 - 1)>(%3)
        %extracted_slice = tensor.extract_slice %arg2[%arg3, 0, 0, 0, %arg5] [%2, 3, 3, 1, %3] [1, 1, 1, 1, 1] : tensor<3x3x3x1x3xf32> to tensor<?x3x3x1x?xf32>
        %9 = affine.apply affine_map<(d0) -> (d0 - 1)>(%3)
        %10 = affine.apply affine_map<(d0) -> (d0 - 1)>(%3)
        %11 = affine.apply affine_map<(d0) -> (d0 - 1)>(%3)
        %extracted_slice_5 = tensor.extract_slice %arg0[0, 0, %arg5] [3, 3, %3] [1, 1, 1] : tensor<3x3x3xf32> to tensor<3x3x?xf32>
        %extracted_slice_6 = tensor.extract_slice %arg6[0, 0, %arg5] [3, 3, %3] [1, 1, 1] : tensor<3x3x3xf32> to tensor<3x3x?xf32>
        %12 = linalg.copy {cast = #linalg.type_fn<cast_unsigned>} ins(%extracted_slice_5 : tensor<3x3x?xf32>) outs(%extracted_slice_6 : tensor<3x3x?xf32>) -> tensor<3x3x?xf32>
        %extracted_slice_7 = tensor.extract_slice %arg6[0, 0, %arg5] [3, 3, %3] [1, 1, 1] : tensor<3x3x3xf32> to tensor<3x3x?xf32>
        %reduced = linalg.reduce { arith.addf } ins(%extracted_slice : tensor<?x3x3x1x?xf32>) outs(%12 : tensor<3x3x?xf32>) dimensions = [0, 3]  {chosen}
        %13 = affine.apply affine_map<(d0) -> (d0 - 1)>(%2)
        %14 = affine.apply affine_map<(d0) -> (d0 - 1)>(%3)
        %15 = affine.apply affine_map<(d0) -> (d0 - 1)>(%3)
        %inserted_slice = tensor.insert_slice %reduced into %arg6[0, 0, %arg5] [3, 3, %3] [1, 1, 1] : tensor<3x3x?xf32> into tensor<3x3x3xf32>
        scf.yield %inserted_slice : tensor<3x3x3xf32>
      }
      scf.yield %1 : tensor<3x3x3xf32>
    }
    return %0 : tensor<3x3x3xf32>
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
      %0 = transform.structured.match attributes {chosen} in %arg0 : (!transform.any_op) -> !transform.any_op
      %transformed, %loops:2 = transform.structured.fuse %0 tile_sizes [2, 0, 0, 0, 2] {apply_cleanup} : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
      transform.yield 
    }
  }
}