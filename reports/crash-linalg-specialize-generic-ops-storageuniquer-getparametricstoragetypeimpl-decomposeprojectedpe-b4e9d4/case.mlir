// RUN: mlir-opt %s --pass-pipeline='builtin.module(linalg-specialize-generic-ops)'
func.func @f(%arg0: tensor<1xcomplex<f32>>, %arg1: tensor<1xcomplex<f32>>, %arg2: complex<f32>) -> tensor<1xcomplex<f32>> {
  %0 = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> ()>, affine_map<(d0) -> (d0)>], iterator_types = ["parallel"]} ins(%arg1, %arg2 : tensor<1xcomplex<f32>>, complex<f32>) outs(%arg0 : tensor<1xcomplex<f32>>) {
  ^bb0(%in: complex<f32>, %in_0: complex<f32>, %out: complex<f32>):
    linalg.yield %in : complex<f32>
  } -> tensor<1xcomplex<f32>>
  return %0 : tensor<1xcomplex<f32>>
}
