module {
  func.func @f(%arg0: memref<?x1x1x?x?xi1>, %arg1: memref<1x?x?xi1>, %arg2: memref<?x?x?x1x?xi1>) {
    %c0 = arith.constant 0 : index
    %dim = memref.dim %arg0, %c0 : memref<?x1x1x?x?xi1>
    %c3 = arith.constant 3 : index
    %dim_0 = memref.dim %arg0, %c3 : memref<?x1x1x?x?xi1>
    %c4 = arith.constant 4 : index
    %dim_1 = memref.dim %arg0, %c4 : memref<?x1x1x?x?xi1>
    %c1 = arith.constant 1 : index
    %dim_2 = memref.dim %arg1, %c1 : memref<1x?x?xi1>
    %c2 = arith.constant 2 : index
    %dim_3 = memref.dim %arg1, %c2 : memref<1x?x?xi1>
    %c0_4 = arith.constant 0 : index
    %dim_5 = memref.dim %arg2, %c0_4 : memref<?x?x?x1x?xi1>
    %c1_6 = arith.constant 1 : index
    %dim_7 = memref.dim %arg2, %c1_6 : memref<?x?x?x1x?xi1>
    %c2_8 = arith.constant 2 : index
    %dim_9 = memref.dim %arg2, %c2_8 : memref<?x?x?x1x?xi1>
    %c4_10 = arith.constant 4 : index
    %dim_11 = memref.dim %arg2, %c4_10 : memref<?x?x?x1x?xi1>
    %0 = affine.min affine_map<()[s0] -> (2, s0)>()[%dim_2]
    %1 = affine.apply affine_map<()[s0, s1] -> (s0 - s1)>()[%dim_2, %0]
    %2 = affine.apply affine_map<()[s0] -> (s0 - 1)>()[%dim]
    %3 = affine.apply affine_map<()[s0] -> (s0 - 1)>()[%dim_7]
    %4 = affine.apply affine_map<()[s0] -> (s0 - 1)>()[%0]
    %5 = affine.apply affine_map<()[s0] -> (s0 - 1)>()[%dim_1]
    %6 = affine.apply affine_map<()[s0] -> (s0 - 1)>()[%dim_9]
    %7 = affine.apply affine_map<()[s0] -> (s0 - 1)>()[%dim_3]
    %8 = affine.apply affine_map<()[s0] -> (s0 - 1)>()[%dim]
    %9 = affine.apply affine_map<()[s0] -> (s0 * 2 - 2)>()[%dim_7]
    %10 = affine.apply affine_map<()[s0] -> (s0 * 2 - 1)>()[%dim_7]
    %11 = affine.apply affine_map<()[s0] -> ((s0 - 1) floordiv 2)>()[%dim_7]
    %12 = affine.apply affine_map<()[s0] -> ((s0 - 1) floordiv 2 + 1)>()[%dim_7]
    %13 = affine.apply affine_map<()[s0] -> (s0 * 2 - 2)>()[%dim_3]
    %14 = affine.apply affine_map<()[s0] -> (s0 * 2 - 1)>()[%dim_3]
    %15 = affine.apply affine_map<()[s0] -> (s0 - 1)>()[%dim_1]
    %16 = affine.apply affine_map<()[s0] -> (s0 - 1)>()[%0]
    %17 = affine.apply affine_map<()[s0] -> (s0 - 1)>()[%dim_3]
    %18 = affine.apply affine_map<()[s0] -> (s0 - 1)>()[%dim]
    %19 = affine.apply affine_map<()[s0] -> (s0 - 1)>()[%dim_7]
    %20 = affine.apply affine_map<()[s0] -> (s0 - 1)>()[%dim_9]
    %21 = affine.apply affine_map<()[s0] -> (s0 - 1)>()[%dim_1]
    %subview = memref.subview %arg0[0, 0, 0, 0, 0] [%dim, %10, %12, %14, %dim_1] [1, 1, 1, 1, 1] : memref<?x1x1x?x?xi1> to memref<?x?x?x?x?xi1, strided<[?, ?, ?, ?, 1]>>
    %subview_12 = memref.subview %arg1[0, 0, 0] [1, %0, %dim_3] [1, 1, 1] : memref<1x?x?xi1> to memref<1x?x?xi1, strided<[?, ?, 1]>>
    %subview_13 = memref.subview %arg2[0, 0, 0, 0, 0] [%dim, %dim_7, %dim_9, 1, %dim_1] [1, 1, 1, 1, 1] : memref<?x?x?x1x?xi1> to memref<?x?x?x1x?xi1, strided<[?, ?, ?, ?, 1]>>
    linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> (d0, d1 * 2 + d3 * 2, d1 floordiv 2, d7 + d6 * 2, d4)>, affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> (d3, d2, d6)>, affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> (d0, d1, d5, d7, d4)>], iterator_types = ["parallel", "parallel", "reduction", "reduction", "parallel", "parallel", "reduction", "parallel"]} ins(%subview, %subview_12 : memref<?x?x?x?x?xi1, strided<[?, ?, ?, ?, 1]>>, memref<1x?x?xi1, strided<[?, ?, 1]>>) outs(%subview_13 : memref<?x?x?x1x?xi1, strided<[?, ?, ?, ?, 1]>>) attrs =  {chosen} {
    ^bb0(%in: i1, %in_17: i1, %out: i1):
      linalg.yield %out : i1
    }
    %22 = affine.apply affine_map<()[s0] -> (s0 - 1)>()[%dim]
    %23 = affine.apply affine_map<()[s0] -> (s0 - 1)>()[%dim_7]
    %24 = affine.apply affine_map<()[s0, s1] -> (s0 - s1 - 1)>()[%dim_2, %0]
    %25 = affine.apply affine_map<()[s0] -> (s0 - 1)>()[%dim_1]
    %26 = affine.apply affine_map<()[s0] -> (s0 - 1)>()[%dim_9]
    %27 = affine.apply affine_map<()[s0] -> (s0 - 1)>()[%dim_3]
    %28 = affine.apply affine_map<()[s0] -> (s0 - 1)>()[%dim]
    %29 = affine.apply affine_map<()[s0] -> (s0 * 2 - 2)>()[%dim_7]
    %30 = affine.apply affine_map<()[s0] -> (s0 * 2 - 1)>()[%dim_7]
    %31 = affine.apply affine_map<()[s0] -> ((s0 - 1) floordiv 2)>()[%dim_7]
    %32 = affine.apply affine_map<()[s0] -> ((s0 - 1) floordiv 2 + 1)>()[%dim_7]
    %33 = affine.apply affine_map<()[s0] -> (s0 * 2 - 2)>()[%dim_3]
    %34 = affine.apply affine_map<()[s0] -> (s0 * 2 - 1)>()[%dim_3]
    %35 = affine.apply affine_map<()[s0] -> (s0 - 1)>()[%dim_1]
    %36 = affine.apply affine_map<()[s0, s1] -> (s0 - s1 - 1)>()[%dim_2, %0]
    %37 = affine.apply affine_map<()[s0, s1] -> (s0 - s1)>()[%dim_2, %0]
    %38 = affine.apply affine_map<()[s0] -> (s0 - 1)>()[%dim_3]
    %39 = affine.apply affine_map<()[s0] -> (s0 - 1)>()[%dim]
    %40 = affine.apply affine_map<()[s0] -> (s0 - 1)>()[%dim_7]
    %41 = affine.apply affine_map<()[s0] -> (s0 - 1)>()[%dim_9]
    %42 = affine.apply affine_map<()[s0] -> (s0 - 1)>()[%dim_1]
    %subview_14 = memref.subview %arg0[0, 0, 0, 0, 0] [%dim, %30, %32, %34, %dim_1] [1, 1, 1, 1, 1] : memref<?x1x1x?x?xi1> to memref<?x?x?x?x?xi1, strided<[?, ?, ?, ?, 1]>>
    %subview_15 = memref.subview %arg1[0, %0, 0] [1, %37, %dim_3] [1, 1, 1] : memref<1x?x?xi1> to memref<1x?x?xi1, strided<[?, ?, 1], offset: ?>>
    %subview_16 = memref.subview %arg2[0, 0, 0, 0, 0] [%dim, %dim_7, %dim_9, 1, %dim_1] [1, 1, 1, 1, 1] : memref<?x?x?x1x?xi1> to memref<?x?x?x1x?xi1, strided<[?, ?, ?, ?, 1]>>
    linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> (d0, d1 * 2 + d3 * 2, d1 floordiv 2, d7 + d6 * 2, d4)>, affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> (d3, d2, d6)>, affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> (d0, d1, d5, d7, d4)>], iterator_types = ["parallel", "parallel", "reduction", "reduction", "parallel", "parallel", "reduction", "parallel"]} ins(%subview_14, %subview_15 : memref<?x?x?x?x?xi1, strided<[?, ?, ?, ?, 1]>>, memref<1x?x?xi1, strided<[?, ?, 1], offset: ?>>) outs(%subview_16 : memref<?x?x?x1x?xi1, strided<[?, ?, ?, ?, 1]>>) attrs =  {chosen} {
    ^bb0(%in: i1, %in_17: i1, %out: i1):
      linalg.yield %out : i1
    }
    return
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
      %0 = transform.structured.match attributes {chosen} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.split %0 after 2  {dimension = 2 : i64} : !transform.any_op
      transform.yield 
    }
  }
}