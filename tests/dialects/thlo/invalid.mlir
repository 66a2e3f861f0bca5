// RUN: lockstep-opt %s --split-input-file --verify-diagnostics

func.func @f(%a: memref<2xi32>, %i: tensor<2xi32>) {
  // expected-error @+1 {{must work on either tensors or buffers}}
  %r = thlo.concatenate ins(%a : memref<2xi32>) outs(%i : tensor<2xi32>) {dimension = 0 : i64}
  return
}

// -----

func.func @f(%a: tensor<2xi32>) {
  // expected-error @+1 {{must have a result of its init's type}}
  %r = "thlo.transpose"(%a, %a) {permutation = array<i64: 0>} : (tensor<2xi32>, tensor<2xi32>) -> tensor<?xi32>
  return
}

// -----

func.func @f(%a: memref<2xi32>) {
  // expected-error @+1 {{must have no result on buffers}}
  %r = "thlo.transpose"(%a, %a) {permutation = array<i64: 0>} : (memref<2xi32>, memref<2xi32>) -> tensor<2xi32>
  return
}

// -----

func.func @f(%a: tensor<2xi8>, %i: tensor<2xi32>) {
  // expected-error @+1 {{for an init of 'i32'}}
  %r = thlo.transpose ins(%a : tensor<2xi8>) outs(%i : tensor<2xi32>) {permutation = array<i64: 0>}
  return
}

// -----

func.func @f(%a: tensor<2x3xi8>) {
  // expected-error @+1 {{takes dimension 1, of size 3, to dimension 0, of size 2}}
  %r = thlo.transpose ins(%a : tensor<2x3xi8>) outs(%a : tensor<2x3xi8>) {permutation = array<i64: 1, 0>}
  return
}

// -----

func.func @f(%a: tensor<2x2xi8>) {
  // expected-error @+1 {{lists dimension 1 twice}}
  %r = thlo.transpose ins(%a : tensor<2x2xi8>) outs(%a : tensor<2x2xi8>) {permutation = array<i64: 1, 1>}
  return
}

// -----

func.func @f(%a: tensor<2xi8>) {
  // expected-error @+1 {{attribute 'permutation' failed to satisfy constraint}}
  %r = thlo.transpose ins(%a : tensor<2xi8>) outs(%a : tensor<2xi8>) {permutation = [0]}
  return
}

// -----

func.func @f(%i: tensor<0xi32>) {
  // expected-error @+1 {{needs an input}}
  %r = thlo.concatenate outs(%i : tensor<0xi32>) {dimension = 0 : i64}
  return
}

// -----

func.func @f(%a: tensor<2xi32>) {
  // expected-error @+1 {{lists dimension 1, but the rank is 1}}
  %r = thlo.concatenate ins(%a : tensor<2xi32>) outs(%a : tensor<2xi32>) {dimension = 1 : i64}
  return
}

// -----

func.func @f(%a: tensor<2xi32>, %i: tensor<3xi32>) {
  // expected-error @+1 {{add up to 4, but its init has 3}}
  %r = thlo.concatenate ins(%a : tensor<2xi32>, %a : tensor<2xi32>) outs(%i : tensor<3xi32>) {dimension = 0 : i64}
  return
}

// -----

func.func @f(%a: tensor<1x2xi8>, %b: tensor<1x3xi8>, %i: tensor<2x?xi8>) {
  // expected-error @+1 {{does not fit the other operands outside dimension 0}}
  %r = thlo.concatenate ins(%a : tensor<1x2xi8>, %b : tensor<1x3xi8>) outs(%i : tensor<2x?xi8>) {dimension = 0 : i64}
  return
}

// -----

func.func @f(%a: tensor<2xi8>, %i: tensor<3xi8>) {
  // expected-error @+1 {{cannot take dimension 0}}
  %r = thlo.dynamic_broadcast_in_dim ins(%a : tensor<2xi8>) outs(%i : tensor<3xi8>) {broadcast_dimensions = array<i64: 0>}
  return
}

// -----

func.func @f(%a: tensor<2xi8>) {
  // expected-error @+1 {{lists 0 dimensions for an input of rank 1}}
  %r = thlo.dynamic_broadcast_in_dim ins(%a : tensor<2xi8>) outs(%a : tensor<2xi8>) {broadcast_dimensions = array<i64>}
  return
}

// -----

func.func @f(%a: tensor<2xi8>) {
  // expected-error @+1 {{as hinted}}
  %r = thlo.dynamic_broadcast_in_dim ins(%a : tensor<2xi8>) outs(%a : tensor<2xi8>) {broadcast_dimensions = array<i64: 0>, known_expanding_dimensions = array<i64: 0>}
  return
}

// -----

func.func @f(%a: tensor<2xi8>, %x: tensor<2x2xi64>) {
  // expected-error @+1 {{needs indices of type 'tensor<2x1xi64>'}}
  %r = thlo.gather ins(%a : tensor<2xi8>, %x : tensor<2x2xi64>) outs(%a : tensor<2xi8>)
  return
}

// -----

func.func @f(%a: tensor<2xi8>, %x: tensor<2x1xf32>) {
  // expected-error @+1 {{needs indices that are signless integers}}
  %r = thlo.scatter ins(%x : tensor<2x1xf32>, %a : tensor<2xi8>) outs(%a : tensor<2xi8>)
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @+1 {{has 1 operand for 0 dynamic sizes}}
  %s = "gml_st.space"(%n) {static_sizes = array<i64: 2>} : (index) -> !gml_st.tile<2>
  return
}

// -----

func.func @f(%s: !gml_st.tile<8>) {
  // expected-error @+1 {{reaches beyond dimension 0}}
  %t = gml_st.tile %s [2] [3] [3] : !gml_st.tile<8> to !gml_st.tile<3>
  return
}

// -----

func.func @f(%s: !gml_st.tile<8>) {
  // expected-error @+1 {{has the negative stride -1}}
  %t = gml_st.tile %s [2] [3] [-1] : !gml_st.tile<8> to !gml_st.tile<3>
  return
}

// -----

func.func @f(%s: !gml_st.tile<8>) {
  // expected-error @+1 {{gives '!gml_st.tile<3>', not}}
  %t = gml_st.tile %s [2] [3] [1] : !gml_st.tile<8> to !gml_st.tile<?>
  return
}

// -----

func.func @f(%s: !gml_st.tile<8>) {
  // expected-error @+1 {{has 2 offsets for rank 1}}
  %p = gml_st.point %s [0, 0] : !gml_st.tile<8> to !gml_st.point
  return
}

// -----

func.func @f(%s: !gml_st.tile<8x2>) {
  // expected-error @+1 {{takes a set of rank 2 where rank 1 is needed}}
  %t = gml_st.transpose_dims %s, [1] : !gml_st.tile<8x2> to !gml_st.tile<2>
  return
}

// -----

func.func @f(%s: !gml_st.tile<8x2>, %a: tensor<8xi8>) {
  // expected-error @+1 {{takes a set of rank 2 where rank 1 is needed}}
  %r = gml_st.materialize %a[%s] : tensor<8xi8>[!gml_st.tile<8x2>]
  return
}

// -----

func.func @f(%n: index, %x: i8, %p: !gml_st.point) {
  // expected-error @+1 {{has a destination that is made inside it}}
  %r = gml_st.parallel (%i) = (%n) to (%n) step (%n) {
    %d = tensor.empty() : tensor<8xi8>
    gml_st.set_yield %x into %d[%p] : i8 into tensor<8xi8>[!gml_st.point]
  } : tensor<8xi8>
  return
}
