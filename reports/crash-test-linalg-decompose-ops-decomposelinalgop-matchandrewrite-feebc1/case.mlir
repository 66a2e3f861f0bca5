// RUN: mlir-opt %s --pass-pipeline='builtin.module(func.func(test-linalg-decompose-ops))'
func.func @f(%arg0: f32, %arg1: tensor<1xcomplex<f32>>, %arg2: tensor<1xcomplex<f32>>) -> tensor<1xcomplex<f32>> {
  %0 = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>], iterator_types = ["parallel"]} ins(%arg2 : tensor<1xcomplex<f32>>) outs(%arg1 : tensor<1xcomplex<f32>>) {
  ^bb0(%in: complex<f32>, %out: complex<f32>):
    %1 = complex.im %in : complex<f32>
    %2 = complex.create %1, %arg0 : complex<f32>
    linalg.yield %2 : complex<f32>
  } -> tensor<1xcomplex<f32>>
  return %0 : tensor<1xcomplex<f32>>
}
