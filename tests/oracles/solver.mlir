// RUN: split-file %s %t

// A stock z3 reads the queries, and one serves all 64 elements.
// RUN: lockstep check %t/sum.mlir --against %t/trick.mlir --dump-smt=%t/queries.smt2
// RUN: z3 %t/queries.smt2 | FileCheck %s --check-prefix=DUMP
// RUN: lockstep check %t/sum.mlir --against %t/trick.mlir --dump-smt | z3 -in | FileCheck %s --check-prefix=DUMP
// DUMP: {{^}}unsat
// DUMP-NOT: {{.}}

// RUN: lockstep check %t/product.mlir --against %t/hard.mlir --solver-timeout=20ms | FileCheck %s --check-prefix=TIMEOUT
// TIMEOUT: tested: @f: on 24 inputs; no proof: the solver did not finish in 20 ms

// RUN: lockstep check %t/sum.mlir --against %t/trick.mlir --solver-timeout=0 | FileCheck %s --check-prefix=OFF
// OFF: tested: {{.*}} no proof: the solver was given no time

//--- sum.mlir
func.func @f(%x: tensor<64xi32>, %y: tensor<64xi32>) -> tensor<64xi32> {
  %r = arith.addi %x, %y : tensor<64xi32>
  return %r : tensor<64xi32>
}

//--- trick.mlir
func.func @f(%x: tensor<64xi32>, %y: tensor<64xi32>) -> tensor<64xi32> {
  %either = arith.ori %x, %y : tensor<64xi32>
  %both = arith.andi %x, %y : tensor<64xi32>
  %r = arith.addi %either, %both : tensor<64xi32>
  return %r : tensor<64xi32>
}

//--- product.mlir
func.func @f(%x: i128, %y: i128) -> i128 {
  %r = arith.muli %x, %y : i128
  return %r : i128
}

// x * y = (x & y) * (x | y) + (x & ~y) * (~x & y)
//--- hard.mlir
func.func @f(%x: i128, %y: i128) -> i128 {
  %both = arith.andi %x, %y : i128
  %either = arith.ori %x, %y : i128
  %onlyX = arith.xori %x, %both : i128
  %onlyY = arith.xori %y, %both : i128
  %first = arith.muli %both, %either : i128
  %second = arith.muli %onlyX, %onlyY : i128
  %r = arith.addi %first, %second : i128
  return %r : i128
}
