// RUN: mlir-opt %s --pass-pipeline='builtin.module(canonicalize)'
func.func @f(%arg0: index) -> index {
  %0 = arith.index_castui %arg0 : index to i1
  %1 = arith.index_castui %0 : i1 to index
  return %1 : index
}
