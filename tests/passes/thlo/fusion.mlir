// RUN: lockstep-opt %s --gml-fusion | FileCheck %s
// RUN: lockstep check %s --compiler=own --solver-timeout=0 -- --gml-fusion | FileCheck %s --check-prefix=HOLDS
// RUN: lockstep check %corpus/thlo/concat-*.source.mlir %corpus/thlo/broadcast-*.source.mlir %corpus/thlo/nested-*.source.mlir \
// RUN:   --compiler=own -- --gml-fusion --gml-compose-set-ops | FileCheck %s --check-prefix=FAULTS
// RUN: lockstep-opt %corpus/thlo/buffer-op-erased.source.mlir --canonicalize | FileCheck %s --check-prefix=KEPT
// RUN: not lockstep-opt %s --gml-lower 2>&1 | FileCheck %s --check-prefix=LOWER
// RUN: not lockstep-opt %s --gml-tiling=tile-sizes=-1 2>&1 | FileCheck %s --check-prefix=SIZES
// HOLDS: {{^[0-9] proved, [0-9] tested$}}
// FAULTS: {{^8 proved$}}
// KEPT: thlo.concatenate
// LOWER: error: gml-lower cannot lower a tile or a point that passes through a function
// SIZES: error: gml-tiling needs tile-sizes, none of which is negative

// CHECK-LABEL: @exact_pieces
// CHECK: %[[A:.*]] = gml_st.tile {{.*}} [1] [1] [2]
// CHECK: %[[X:.*]] = gml_st.materialize %arg0[%[[A]]]
// CHECK: %[[B:.*]] = gml_st.tile {{.*}} [0] [2] [2]
// CHECK: %[[Y:.*]] = gml_st.materialize %arg1[%[[B]]]
// CHECK: %[[R:.*]] = thlo.concatenate ins(%[[X]] : tensor<1xi8>, %[[Y]] : tensor<2xi8>)
// CHECK-NEXT: return %[[R]]
func.func @exact_pieces(%a: tensor<3xi8>, %b: tensor<4xi8>) -> tensor<3xi8> {
  %init = tensor.empty() : tensor<10xi8>
  %all = thlo.concatenate ins(%a : tensor<3xi8>, %b : tensor<4xi8>, %a : tensor<3xi8>) outs(%init : tensor<10xi8>) {dimension = 0 : i64}
  %space = gml_st.space [10] : !gml_st.tile<10>
  %tile = gml_st.tile %space [1] [3] [2] : !gml_st.tile<10> to !gml_st.tile<3>
  %r = gml_st.materialize %all[%tile] : tensor<10xi8>[!gml_st.tile<3>]
  return %r : tensor<3xi8>
}

// CHECK-LABEL: @any_tile
// CHECK: gml_st.stride
// CHECK: thlo.dynamic_broadcast_in_dim
// CHECK: %[[R:.*]] = thlo.concatenate
// CHECK-NEXT: return %[[R]]
func.func @any_tile(%a: tensor<?xi8>, %b: tensor<?x?xi8>, %init: tensor<?x?xi8>, %tile: !gml_st.tile<2x?>) -> tensor<2x?xi8> {
  %wide = thlo.dynamic_broadcast_in_dim ins(%a : tensor<?xi8>) outs(%b : tensor<?x?xi8>) {broadcast_dimensions = array<i64: 1>}
  %all = thlo.concatenate ins(%wide : tensor<?x?xi8>, %b : tensor<?x?xi8>) outs(%init : tensor<?x?xi8>) {dimension = 1 : i64}
  %r = gml_st.materialize %all[%tile] : tensor<?x?xi8>[!gml_st.tile<2x?>]
  return %r : tensor<2x?xi8>
}

// CHECK-LABEL: @any_point
// CHECK-NOT: {{thlo|linalg}}
// CHECK: arith.addi
// CHECK-NEXT: return
func.func @any_point(%a: tensor<2x3xi8>, %x: tensor<4x2xi32>, %point: !gml_st.point) -> i8 {
  %e = tensor.empty() : tensor<3x2xi8>
  %init = tensor.empty() : tensor<4xi8>
  %t = thlo.transpose ins(%a : tensor<2x3xi8>) outs(%e : tensor<3x2xi8>) {permutation = array<i64: 1, 0>}
  %g = thlo.gather ins(%t : tensor<3x2xi8>, %x : tensor<4x2xi32>) outs(%init : tensor<4xi8>)
  %s = linalg.add ins(%g, %g : tensor<4xi8>, tensor<4xi8>) outs(%init : tensor<4xi8>) -> tensor<4xi8>
  %r = gml_st.materialize %s[%point] : tensor<4xi8>[!gml_st.point]
  return %r : i8
}

// CHECK-LABEL: @size_only
// CHECK-NEXT: return %arg1
func.func @size_only(%a: tensor<?xi8>, %n: index) -> index {
  %c0 = arith.constant 0 : index
  %init = tensor.empty(%n) : tensor<?xi8>
  %b = thlo.dynamic_broadcast_in_dim ins(%a : tensor<?xi8>) outs(%init : tensor<?xi8>) {broadcast_dimensions = array<i64: 0>}
  %r = tensor.dim %b, %c0 : tensor<?xi8>
  return %r : index
}
