// RUN: lockstep-opt %s --linalg-morph-ops=named-to-category --mlir-print-local-scope | FileCheck %s --check-prefix=CATEGORY
// RUN: lockstep-opt %s --linalg-morph-ops=named-to-generic | FileCheck %s --check-prefix=NAMED
// RUN: lockstep-opt %s --linalg-morph-ops=category-to-generic | FileCheck %s --check-prefix=GENERIC
// RUN: lockstep-opt %s --linalg-morph-ops='named-to-generic generic-to-named' | FileCheck %s --check-prefix=BACK
// RUN: lockstep-opt %s --linalg-fold-into-elementwise --mlir-print-local-scope | FileCheck %s --check-prefix=FOLD

// CATEGORY: kind<max_signed> indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> ()>,
// NAMED-COUNT-3: linalg.generic
// NAMED: linalg.elementwise
// GENERIC: linalg.max
// GENERIC: linalg.generic
// BACK: linalg.max
// FOLD-NOT: linalg.transpose
// FOLD-NOT: linalg.broadcast
// FOLD: linalg.max
// FOLD: indexing_maps = [affine_map<(d0, d1) -> (d0)>, {{.*}} ins(%arg0,
func.func @f(%v: tensor<2xi32>, %k: i32, %a: tensor<3x2xi32>, %c: tensor<2x3xi32>) -> tensor<2x3xi32> {
  %b = linalg.broadcast ins(%v : tensor<2xi32>) outs(%a : tensor<3x2xi32>) dimensions = [0]
  %t = linalg.transpose ins(%b : tensor<3x2xi32>) outs(%c : tensor<2x3xi32>) permutation = [1, 0]
  %m = linalg.max ins(%c, %k : tensor<2x3xi32>, i32) outs(%c : tensor<2x3xi32>) -> tensor<2x3xi32>
  %r = linalg.elementwise kind=#linalg.elementwise_kind<sub> ins(%t, %m : tensor<2x3xi32>, tensor<2x3xi32>) outs(%c : tensor<2x3xi32>) -> tensor<2x3xi32>
  return %r : tensor<2x3xi32>
}
