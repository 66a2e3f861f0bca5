module {
  func.func @f(%arg0: tensor<1x1x?x1x?x1x?xf32>, %arg1: tensor<1x?x1x1x?x?xf32>, %arg2: tensor<1x1x?x1x?xf32>) -> tensor<1x1x?x1x?xf32> {
    %c2 = arith.constant 2 : index
    %dim = tensor.dim %arg0, %c2 : tensor<1x1x?x1x?x1x?xf32>
    %c4 = arith.constant 4 : index
    %dim_0 = tensor.dim %arg0, %c4 : tensor<1x1x?x1x?x1x?xf32>
    %c6 = arith.constant 6 : index
    %dim_1 = tensor.dim %arg0, %c6 : tensor<1x1x?x1x?x1x?xf32>
    %c1 = arith.constant 1 : index
    %dim_2 = tensor.dim %arg1, %c1 : tensor<1x?x1x1x?x?xf32>
    %c4_3 = arith.constant 4 : index
    %dim_4 = tensor.dim %arg1, %c4_3 : tensor<1x?x1x1x?x?xf32>
    %c5 = arith.constant 5 : index
    %dim_5 = tensor.dim %arg1, %c5 : tensor<1x?x1x1x?x?xf32>
    %c2_6 = arith.constant 2 : index
    %dim_7 = tensor.dim %arg2, %c2_6 : tensor<1x1x?x1x?xf32>
    %c4_8 = arith.constant 4 : index
    %dim_9 = tensor.dim %arg2, %c4_8 : tensor<1x1x?x1x?xf32>
    %c0 = arith.constant 0 : index
    %c0_10 = arith.constant 0 : index
    %c0_11 = arith.constant 0 : index
    %c1_12 = arith.constant 1 : index
    %c1_13 = arith.constant 1 : index
    %c1_14 = arith.constant 1 : index
    %c2_15 = arith.constant 2 : index
    %c3 = arith.constant 3 : index
    %c2_16 = arith.constant 2 : index
    %0 = scf.for %arg3 = %c0 to %c1_12 step %c2_15 iter_args(%arg4 = %arg2) -> (tensor<1x1x?x1x?xf32>) {
      %1 = scf.for %arg5 = %c0_10 to %c1_13 step %c3 iter_args(%arg6 = %arg4) -> (tensor<1x1x?x1x?xf32>) {
        %2 = scf.for %arg7 = %c0_11 to %c1_14 step %c2_16 iter_args(%arg8 = %arg6) -> (tensor<1x1x?x1x?xf32>) {
          %c1_17 = arith.constant 1 : index
          %3 = affine.min affine_map<(d0) -> (-d0 + 1, 2)>(%arg3)
          %c1_18 = arith.constant 1 : index
          %4 = affine.min affine_map<(d0) -> (-d0 + 1, 3)>(%arg5)
          %c1_19 = arith.constant 1 : index
          %5 = affine.min affine_map<(d0) -> (-d0 + 1, 2)>(%arg7)
          %6 = affine.apply affine_map<(d0) -> (d0 - 1)>(%3)
          %7 = affine.apply affine_map<(d0) -> (d0 - 1)>(%4)
          %8 = affine.apply affine_map<()[s0] -> (s0 - 1)>()[%dim]
          %9 = affine.apply affine_map<(d0) -> (d0 - 1)>(%5)
          %10 = affine.apply affine_map<()[s0] -> (s0 - 1)>()[%dim_0]
          %11 = affine.apply affine_map<()[s0] -> (s0 - 1)>()[%dim_1]
          %12 = affine.apply affine_map<(d0) -> (d0 - 1)>(%3)
          %13 = affine.apply affine_map<(d0) -> (d0 - 1)>(%4)
          %14 = affine.apply affine_map<()[s0] -> (s0 - 1)>()[%dim]
          %15 = affine.apply affine_map<(d0) -> (d0 - 1)>(%5)
          %16 = affine.apply affine_map<()[s0] -> (s0 - 1)>()[%dim_0]
          %17 = affine.apply affine_map<()[s0] -> (s0 - 1)>()[%dim_1]
          %18 = affine.apply affine_map<(d0) -> (d0 - 1)>(%5)
          %19 = affine.apply affine_map<()[s0, s1] -> (s0 + s1 * 2 - 3)>()[%dim_0, %dim_1]
          %20 = affine.apply affine_map<()[s0, s1] -> (s0 + s1 * 2 - 2)>()[%dim_0, %dim_1]
          %21 = affine.apply affine_map<(d0) -> (d0 - 1)>(%4)
          %22 = affine.apply affine_map<()[s0] -> (s0 - 1)>()[%dim]
          %23 = affine.apply affine_map<()[s0] -> (s0 - 1)>()[%dim_0]
          %24 = affine.apply affine_map<(d0) -> (d0 - 1)>(%3)
          %25 = affine.apply affine_map<(d0) -> (d0 - 1)>(%4)
          %26 = affine.apply affine_map<()[s0] -> (s0 - 1)>()[%dim]
          %27 = affine.apply affine_map<(d0) -> (d0 - 1)>(%5)
          %28 = affine.apply affine_map<()[s0] -> (s0 - 1)>()[%dim_0]
          %extracted_slice = tensor.extract_slice %arg0[%arg3, %arg5, 0, %arg7, 0, 0, 0] [%3, %4, %dim, %5, %dim_0, 1, %dim_1] [1, 1, 1, 1, 1, 1, 1] : tensor<1x1x?x1x?x1x?xf32> to tensor<?x?x?x?x?x1x?xf32>
          %extracted_slice_20 = tensor.extract_slice %arg1[%arg7, 0, 0, %arg5, 0, 0] [%5, %20, 1, %4, %dim, %dim_0] [1, 1, 1, 1, 1, 1] : tensor<1x?x1x1x?x?xf32> to tensor<?x?x1x?x?x?xf32>
          %extracted_slice_21 = tensor.extract_slice %arg8[%arg3, %arg5, 0, %arg7, 0] [%3, %4, %dim, %5, %dim_0] [1, 1, 1, 1, 1] : tensor<1x1x?x1x?xf32> to tensor<?x?x?x?x?xf32>
          %29 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d0, d1, d2, d3, d4, d5, d6)>, affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d3, d6 * 2 + d4, d5, d1, d2, d4)>, affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d0, d1, d2, d3, d4)>], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel", "reduction", "reduction"]} ins(%extracted_slice, %extracted_slice_20 : tensor<?x?x?x?x?x1x?xf32>, tensor<?x?x1x?x?x?xf32>) outs(%extracted_slice_21 : tensor<?x?x?x?x?xf32>) attrs =  {chosen} {
          ^bb0(%in: f32, %in_22: f32, %out: f32):
            linalg.yield %out : f32
          } -> tensor<?x?x?x?x?xf32>
          %30 = affine.apply affine_map<(d0) -> (d0 - 1)>(%3)
          %31 = affine.apply affine_map<(d0) -> (d0 - 1)>(%4)
          %32 = affine.apply affine_map<()[s0] -> (s0 - 1)>()[%dim]
          %33 = affine.apply affine_map<(d0) -> (d0 - 1)>(%5)
          %34 = affine.apply affine_map<()[s0] -> (s0 - 1)>()[%dim_0]
          %35 = affine.apply affine_map<()[s0] -> (s0 - 1)>()[%dim_1]
          %36 = affine.apply affine_map<(d0) -> (d0 - 1)>(%3)
          %37 = affine.apply affine_map<(d0) -> (d0 - 1)>(%4)
          %38 = affine.apply affine_map<()[s0] -> (s0 - 1)>()[%dim]
          %39 = affine.apply affine_map<(d0) -> (d0 - 1)>(%5)
          %40 = affine.apply affine_map<()[s0] -> (s0 - 1)>()[%dim_0]
          %inserted_slice = tensor.insert_slice %29 into %arg8[%arg3, %arg5, 0, %arg7, 0] [%3, %4, %dim, %5, %dim_0] [1, 1, 1, 1, 1] : tensor<?x?x?x?x?xf32> into tensor<1x1x?x1x?xf32>
          scf.yield %inserted_slice : tensor<1x1x?x1x?xf32>
        }
        scf.yield %2 : tensor<1x1x?x1x?xf32>
      }
      scf.yield %1 : tensor<1x1x?x1x?xf32>
    }
    return %0 : tensor<1x1x?x1x?xf32>
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
      %0 = transform.structured.match attributes {chosen} in %arg0 : (!transform.any_op) -> !transform.any_op
      %tiled_linalg_op, %loops:3 = transform.structured.tile_using_for %0 tile_sizes [2, 3, 0, 2, 0, 0, 0] : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
      transform.yield 
    }
  }
}