module {
  func.func @f(%arg0: memref<1x1x1x?xf32>, %arg1: memref<1x1xf32>) {
    %c3 = arith.constant 3 : index
    %dim = memref.dim %arg0, %c3 : memref<1x1x1x?xf32>
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c1_0 = arith.constant 1 : index
    scf.for %arg2 = %c0 to %c1 step %c1_0 {
      %0 = affine.apply affine_map<()[s0] -> (s0 - 1)>()[%dim]
      %1 = affine.apply affine_map<()[s0] -> (s0 - 1)>()[%dim]
      %subview = memref.subview %arg0[%arg2, 0, 0, 0] [1, 1, 1, %dim] [1, 1, 1, 1] : memref<1x1x1x?xf32> to memref<1x1x1x?xf32, strided<[?, ?, ?, 1], offset: ?>>
      %subview_1 = memref.subview %arg1[%arg2, 0] [1, 1] [1, 1] : memref<1x1xf32> to memref<1x1xf32, strided<[1, 1], offset: ?>>
      %c1_2 = arith.constant 1 : index
      %c1_3 = arith.constant 1 : index
      %c0_4 = arith.constant 0 : index
      %c1_5 = arith.constant 1 : index
      %c1_6 = arith.constant 1 : index
      %c0_7 = arith.constant 0 : index
      %c1_8 = arith.constant 1 : index
      %c1_9 = arith.constant 1 : index
      %c0_10 = arith.constant 0 : index
      %c1_11 = arith.constant 1 : index
      %c1_12 = arith.constant 1 : index
      %c0_13 = arith.constant 0 : index
      %c1_14 = arith.constant 1 : index
      %c1_15 = arith.constant 1 : index
      %c1_16 = arith.constant 1 : index
      %c1_17 = arith.constant 1 : index
      %c1_18 = arith.constant 1 : index
      %c2 = arith.constant 2 : index
      %c1_19 = arith.constant 1 : index
      %c3_20 = arith.constant 3 : index
      %c0_21 = arith.constant 0 : index
      %c1_22 = arith.constant 1 : index
      %c4 = arith.constant 4 : index
      %2 = arith.muli %dim, %c4 : index
      %alloc = memref.alloc(%2) : memref<?xi8>
      %view = memref.view %alloc[%c0_21][%c1_12, %c1_15, %c1_18, %dim] : memref<?xi8> to memref<?x?x?x?xf32>
      %subview_23 = memref.subview %view[0, 0, 0, 0] [%c1_14, %c1_17, %c1_19, %dim] [1, 1, 1, 1] : memref<?x?x?x?xf32> to memref<?x?x?x?xf32, strided<[?, ?, ?, 1]>>
      %c1_24 = arith.constant 1 : index
      %c1_25 = arith.constant 1 : index
      %c0_26 = arith.constant 0 : index
      %c1_27 = arith.constant 1 : index
      %c1_28 = arith.constant 1 : index
      %c1_29 = arith.constant 1 : index
      %c0_30 = arith.constant 0 : index
      %c1_31 = arith.constant 1 : index
      %c1_32 = arith.constant 1 : index
      %c1_33 = arith.constant 1 : index
      %c1_34 = arith.constant 1 : index
      %c0_35 = arith.constant 0 : index
      %c1_36 = arith.constant 1 : index
      %alloc_37 = memref.alloc() : memref<4xi8>
      %view_38 = memref.view %alloc_37[%c0_35][%c1_29, %c1_32] : memref<4xi8> to memref<?x?xf32>
      %subview_39 = memref.subview %view_38[0, 0] [%c1_31, %c1_34] [1, 1] : memref<?x?xf32> to memref<?x?xf32, strided<[?, 1]>>
      linalg.copy ins(%subview : memref<1x1x1x?xf32, strided<[?, ?, ?, 1], offset: ?>>) outs(%subview_23 : memref<?x?x?x?xf32, strided<[?, ?, ?, 1]>>)
      linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>, affine_map<(d0, d1, d2, d3) -> (d0, d1)>], iterator_types = ["parallel", "parallel", "reduction", "reduction"]} ins(%subview_23 : memref<?x?x?x?xf32, strided<[?, ?, ?, 1]>>) outs(%subview_39 : memref<?x?xf32, strided<[?, 1]>>) attrs =  {chosen} {
      ^bb0(%in: f32, %out: f32):
        linalg.yield %in : f32
      }
      linalg.copy ins(%subview_39 : memref<?x?xf32, strided<[?, 1]>>) outs(%subview_1 : memref<1x1xf32, strided<[1, 1], offset: ?>>)
      memref.dealloc %alloc : memref<?xi8>
      memref.dealloc %alloc_37 : memref<4xi8>
    }
    return
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
      %0 = transform.structured.match attributes {chosen} in %arg0 : (!transform.any_op) -> !transform.any_op
      %tiled_linalg_op, %loops = transform.structured.tile_using_for %0 tile_sizes [1, 0, 0, 0] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
      %1 = transform.structured.promote %tiled_linalg_op : (!transform.any_op) -> !transform.any_op
      transform.yield 
    }
  }
}