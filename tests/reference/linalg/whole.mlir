// RUN: lockstep run %s --entry=packs --input='dense<[[1, 2, 3], [4, 5, 6]]>' | FileCheck %s --check-prefix=PACKS
// RUN: lockstep run %s --entry=softmax --input='dense<[[1.0, 7.0], [1.0, 0xFF800000]]>' | FileCheck %s --check-prefix=SOFTMAX
// RUN: lockstep diff %s | FileCheck %s --check-prefix=DIFF
// DIFF: 0 differences

func.func @packs(%a: tensor<2x3xi8>) -> (tensor<2x2x2xi8>, tensor<2x3xi8>) {
  // PACKS: result 0 = dense<{{\[\[}}[1, 2], [4, 5]], {{\[}}[3, 9], [6, 9]]]>
  %nine = arith.constant 9 : i8
  %empty = tensor.empty() : tensor<2x2x2xi8>
  %0 = linalg.pack %a padding_value(%nine : i8) outer_dims_perm = [1, 0] inner_dims_pos = [1] inner_tiles = [2] into %empty : tensor<2x3xi8> -> tensor<2x2x2xi8>
  // PACKS: result 1 = dense<{{\[}}[1, 2, 3], [4, 5, 6]]>
  %1 = linalg.unpack %0 outer_dims_perm = [1, 0] inner_dims_pos = [1] inner_tiles = [2] into %a : tensor<2x2x2xi8> -> tensor<2x3xi8>
  return %0, %1 : tensor<2x2x2xi8>, tensor<2x3xi8>
}

func.func @softmax(%a: tensor<2x2xf32>) -> tensor<2x2xf32> {
  // SOFTMAX: result 0 = dense<{{\[}}[0.5, 1.0], [0.5, 0.0]]>
  %0 = linalg.softmax dimension(0) ins(%a : tensor<2x2xf32>) outs(%a : tensor<2x2xf32>) -> tensor<2x2xf32>
  return %0 : tensor<2x2xf32>
}
