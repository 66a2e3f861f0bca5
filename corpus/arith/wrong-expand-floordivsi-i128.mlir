// RUN: mlir-opt %s --arith-expand
// The -1 that rounds a negative quotient down is 2^64 - 1 in a type wider than 64 bits.
func.func @f(%a: i128, %b: i128) -> i128 {
  %r = arith.floordivsi %a, %b : i128
  return %r : i128
}
