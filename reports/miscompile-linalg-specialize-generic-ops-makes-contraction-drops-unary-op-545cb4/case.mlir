// RUN: mlir-opt %s --pass-pipeline='builtin.module(linalg-specialize-generic-ops)'
func.func @f(%arg0: memref<1x1xf64>, %arg1: memref<1x1xf32>, %arg2: memref<1x1xf64>) {
  linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d2)>, affine_map<(d0, d1, d2) -> (d2, d1)>, affine_map<(d0, d1, d2) -> (d0, d1)>], iterator_types = ["parallel", "parallel", "reduction"]} ins(%arg2, %arg0 : memref<1x1xf64>, memref<1x1xf64>) outs(%arg1 : memref<1x1xf32>) {
  ^bb0(%in: f64, %in_0: f64, %out: f32):
    %0 = arith.truncf %in : f64 to f32
    %1 = arith.truncf %in_0 : f64 to f32
    %2 = arith.mulf %0, %1 : f32
    %3 = arith.addf %out, %2 : f32
    %4 = math.rsqrt %3 : f32
    linalg.yield %4 : f32
  }
  return
}
