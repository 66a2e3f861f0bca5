// tosa's verifier lets this pass.
// RUN: %exits 3 lockstep run %s 2>&1 | FileCheck %s
// CHECK: mixes floats and integers

func.func @f(%a: tensor<1x2x2xf32>, %zero: tensor<1xf32>) -> tensor<1x2x2xi32> {
  %r = tosa.matmul %a, %a, %zero, %zero
      : (tensor<1x2x2xf32>, tensor<1x2x2xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x2x2xi32>
  return %r : tensor<1x2x2xi32>
}
