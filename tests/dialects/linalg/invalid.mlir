// RUN: lockstep-opt %s --split-input-file --verify-diagnostics

func.func @mixed_types(%a: tensor<2xi32>, %c: tensor<2xf32>) {
  // expected-error @below {{cannot add i32 and f32}}
  %r = linalg.elementwise kind=#linalg.elementwise_kind<add> ins(%a, %c : tensor<2xi32>, tensor<2xf32>) outs(%c : tensor<2xf32>) -> tensor<2xf32>
  return
}

// -----

func.func @exp_of_integers(%a: memref<2xi32>) {
  // expected-error @below {{'exp' is not defined on i32}}
  linalg.elementwise kind=#linalg.elementwise_kind<exp> ins(%a : memref<2xi32>) outs(%a : memref<2xi32>)
  return
}

// -----

func.func @arity(%a: memref<2xf32>) {
  // expected-error @below {{expects 2 inputs and 1 init}}
  linalg.elementwise kind=#linalg.elementwise_kind<mul> ins(%a : memref<2xf32>) outs(%a : memref<2xf32>)
  return
}

// -----

func.func @scalar_needs_a_map(%k: f32, %a: memref<2xf32>) {
  // expected-error @below {{has rank 0 in operand 0, but its map is for rank 1}}
  linalg.elementwise kind=#linalg.elementwise_kind<exp> ins(%k : f32) outs(%a : memref<2xf32>)
  return
}

// -----

func.func @condition(%a: memref<2xf32>) {
  // expected-error @below {{the condition must be i1, not f32}}
  linalg.select ins(%a, %a, %a : memref<2xf32>, memref<2xf32>, memref<2xf32>) outs(%a : memref<2xf32>)
  return
}

// -----

func.func @fill_does_not_cast(%k: i32, %a: memref<2xf32>) {
  // expected-error @below {{computes i32, but the init holds f32}}
  linalg.fill ins(%k : i32) outs(%a : memref<2xf32>)
  return
}

// -----

func.func @no_such_cast(%a: memref<2xf16>, %b: memref<2xbf16>) {
  // expected-error @below {{cannot cast f16 to bf16}}
  linalg.copy ins(%a : memref<2xf16>) outs(%b : memref<2xbf16>)
  return
}

// -----

func.func @tensors_and_buffers(%a: tensor<2xf32>, %b: memref<2xf32>) {
  // expected-error @below {{must work on either tensors or buffers}}
  linalg.copy ins(%a : tensor<2xf32>) outs(%b : memref<2xf32>)
  return
}

// -----

func.func @sizes(%a: memref<2x3xf32>, %c: memref<2x2xf32>) {
  // expected-error @below {{indexes dimension 0 of operand 1 from 0 to 2, but its size is 2}}
  linalg.matmul ins(%a, %c : memref<2x3xf32>, memref<2x2xf32>) outs(%c : memref<2x2xf32>)
  return
}

// -----

func.func @foreign_loop(%a: memref<2x2xf32>) {
  // expected-error @below {{indexes input 0 with a loop of another operand}}
  linalg.matmul indexing_maps = [affine_map<(m, n, k) -> (n, k)>, affine_map<(m, n, k) -> (k, n)>, affine_map<(m, n, k) -> (m, n)>]
    ins(%a, %a : memref<2x2xf32>, memref<2x2xf32>) outs(%a : memref<2x2xf32>)
  return
}

// -----

func.func @strides(%a: memref<1x1x1xf32>) {
  // expected-error @below {{expects strides and dilations to hold 1 non-zero i64 value}}
  linalg.conv_1d_nwc_wcf {strides = dense<1> : tensor<2xi64>} ins(%a, %a : memref<1x1x1xf32>, memref<1x1x1xf32>) outs(%a : memref<1x1x1xf32>)
  return
}

// -----

func.func @permutation(%a: memref<2x2xf32>) {
  // expected-error @below {{lists dimension 0 twice}}
  linalg.transpose ins(%a : memref<2x2xf32>) outs(%a : memref<2x2xf32>) permutation = [0, 0]
  return
}

// -----

func.func @reduced_shape(%a: memref<2x3xf32>, %b: memref<3xf32>) {
  // expected-error @below {{expects inits of shape [2]}}
  linalg.reduce { arith.addf } ins(%a : memref<2x3xf32>) outs(%b : memref<3xf32>) dimensions = [1]
  return
}

// -----

func.func @no_extent(%a: memref<4xf32>) {
  // expected-error @below {{has a loop that indexes no dimension on its own}}
  linalg.generic {indexing_maps = [affine_map<(i) -> (i * 2)>], iterator_types = ["parallel"]} outs(%a : memref<4xf32>) {
  ^bb0(%x: f32):
    linalg.yield %x : f32
  }
  return
}

// -----

func.func @index(%a: memref<4xindex>) {
  linalg.map outs(%a : memref<4xindex>) (%x: index) {
    // expected-error @below {{asks for loop 1 of 1}}
    %i = linalg.index 1 : index
    linalg.yield %i : index
  }
  return
}
