// RUN: lockstep run %s --entry=ops | FileCheck %s --check-prefix=OPS
// RUN: lockstep run %s --entry=sets | FileCheck %s --check-prefix=SETS
// RUN: lockstep run %s --entry=race | FileCheck %s --check-prefix=RACE
// RUN: %exits 2 lockstep run %s --entry=overlap 2>&1 | FileCheck %s --check-prefix=OVERLAP
// RUN: %exits 2 lockstep run %s --entry=wraps 2>&1 | FileCheck %s --check-prefix=WRAPS

// OPS: result 0 = dense<[7, 8, 9, 7, 8, 9]>
// OPS: result 1 = dense<{{\[\[}}7, 7], [8, 8], [9, 9]]>
// OPS: result 2 = dense<{{\[\[}}7, 8, 9], [7, 8, 9]]>
// OPS: result 3 = dense<[8, 9, 7, 8]>
// OPS: result 4 = dense<[7, 23, 9]>
func.func @ops() -> (tensor<6xi8>, tensor<3x2xi8>, tensor<2x3xi8>, tensor<4xi8>, tensor<3xi8>) {
  %a = arith.constant dense<[7, 8, 9]> : tensor<3xi8>
  %x = arith.constant dense<[[1], [5], [-1], [1]]> : tensor<4x1xi32>
  %e:2 = scf.execute_region -> (tensor<6xi8>, tensor<3x2xi8>) {
    %0 = tensor.empty() : tensor<6xi8>
    %1 = tensor.empty() : tensor<3x2xi8>
    scf.yield %0, %1 : tensor<6xi8>, tensor<3x2xi8>
  }
  %e2 = tensor.empty() : tensor<2x3xi8>
  %u = arith.constant dense<[5, 1, 2, 10]> : tensor<4xi8>
  %c = thlo.concatenate ins(%a : tensor<3xi8>, %a : tensor<3xi8>) outs(%e#0 : tensor<6xi8>) {dimension = 0 : i64}
  %b = thlo.dynamic_broadcast_in_dim ins(%a : tensor<3xi8>) outs(%e#1 : tensor<3x2xi8>) {broadcast_dimensions = array<i64: 0>}
  %t = thlo.transpose ins(%b : tensor<3x2xi8>) outs(%e2 : tensor<2x3xi8>) {permutation = array<i64: 1, 0>}
  %g = thlo.gather ins(%a : tensor<3xi8>, %x : tensor<4x1xi32>) outs(%u : tensor<4xi8>)
  %s = thlo.scatter ins(%x : tensor<4x1xi32>, %u : tensor<4xi8>) outs(%a : tensor<3xi8>)
  return %c, %b, %t, %g, %s : tensor<6xi8>, tensor<3x2xi8>, tensor<2x3xi8>, tensor<4xi8>, tensor<3xi8>
}

// SETS: result 0 = 5 : index
// SETS: result 1 = 2 : index
// SETS: result 2 = 3 : index
func.func @sets() -> (index, index, index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %space = gml_st.space [8, 4] : !gml_st.tile<8x4>
  %tile = gml_st.tile %space [1, 0] [3, 2] [2, 1] : !gml_st.tile<8x4> to !gml_st.tile<3x2>
  %point = gml_st.point %tile [2, 1] : !gml_st.tile<3x2> to !gml_st.point
  %turned = gml_st.transpose_dims %tile, [1, 0] : !gml_st.tile<3x2> to !gml_st.tile<2x3>
  %kept = gml_st.drop_dims %turned, [1] : !gml_st.tile<2x3> to !gml_st.tile<3>
  %offset = gml_st.offset %point[%c0] : !gml_st.point
  %stride = gml_st.stride %turned[%c1] : !gml_st.tile<2x3>
  %size = gml_st.size %kept[%c0] : !gml_st.tile<3>
  return %offset, %stride, %size : index, index, index
}

// RACE: result 0 = dense<[0, poison, 9]>
// RACE: result 1 = dense<[1, 1, 9]>
func.func @race() -> (tensor<3xindex>, tensor<3xindex>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %nines = arith.constant dense<9> : tensor<3xindex>
  %space = gml_st.space [3] : !gml_st.tile<3>
  %r:2 = gml_st.parallel (%i) = (%c0) to (%c3) step (%c1) {
    %at = arith.minui %i, %c1 : index
    %p = gml_st.point %space [%at] : !gml_st.tile<3> to !gml_st.point
    gml_st.set_yield %i into %nines[%p] : index into tensor<3xindex>[!gml_st.point],
                     %c1 into %nines[%p] : index into tensor<3xindex>[!gml_st.point]
  } : tensor<3xindex>, tensor<3xindex>
  return %r#0, %r#1 : tensor<3xindex>, tensor<3xindex>
}

// OVERLAP: thlo.transpose writes to a buffer that overlaps an input
func.func @overlap(%a: memref<2x2xi8>) {
  thlo.transpose ins(%a : memref<2x2xi8>) outs(%a : memref<2x2xi8>) {permutation = array<i64: 1, 0>}
  return
}

// The last position is 2^64, which is 0 as an index.
// WRAPS: gml_st.tile reaches beyond its superset
func.func @wraps() {
  %stride = arith.constant 0x4000000000000000 : index
  %space = gml_st.space [8] : !gml_st.tile<8>
  %tile = gml_st.tile %space [0] [5] [%stride] : !gml_st.tile<8> to !gml_st.tile<5>
  return
}
