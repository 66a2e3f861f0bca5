// RUN: mlir-opt %s --pass-pipeline='builtin.module(linalg-specialize-generic-ops)'
func.func @f(%arg0: tensor<1x1xcomplex<f32>>, %arg1: tensor<1x?xcomplex<f32>>, %arg2: tensor<1x?xcomplex<f32>>) -> tensor<1x1xcomplex<f32>> {
  %0 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d2)>, affine_map<(d0, d1, d2) -> (d1, d2)>, affine_map<(d0, d1, d2) -> (d0, d1)>], iterator_types = ["parallel", "parallel", "reduction"]} ins(%arg1, %arg2 : tensor<1x?xcomplex<f32>>, tensor<1x?xcomplex<f32>>) outs(%arg0 : tensor<1x1xcomplex<f32>>) {
  ^bb0(%in: complex<f32>, %in_0: complex<f32>, %out: complex<f32>):
    %1 = complex.mul %in, %in_0 : complex<f32>
    %2 = complex.add %out, %1 : complex<f32>
    linalg.yield %2 : complex<f32>
  } -> tensor<1x1xcomplex<f32>>
  return %0 : tensor<1x1xcomplex<f32>>
}
