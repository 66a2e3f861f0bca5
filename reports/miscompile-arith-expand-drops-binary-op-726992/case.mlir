// RUN: mlir-opt %s --pass-pipeline='builtin.module(arith-expand)'
func.func @f(%arg0: f32, %arg1: f32) -> f32 {
  %0 = arith.minimumf %arg0, %arg1 : f32
  return %0 : f32
}
