// RUN: mlir-opt %s --pass-pipeline='builtin.module(canonicalize)'
func.func @f(%arg0: tensor<1x?x1xi32>, %arg1: tensor<1x1x4x?x?x1xi32>, %arg2: index, %arg3: tensor<1x?x1x1x?xi32>) -> tensor<1x1x4x?x?x1xi32> {
  %c0 = arith.constant 0 : index
  %dim = tensor.dim %arg3, %c0 : tensor<1x?x1x1x?xi32>
  %0 = scf.forall (%arg4) in (1) shared_outs(%arg5 = %arg1) -> (tensor<1x1x4x?x?x1xi32>) {
    %extracted_slice = tensor.extract_slice %arg5[0, 0, 0, 0, 0, %arg4] [1, 1, 4, %arg2, %dim, 1] [1, 1, 1, 1, 1, 1] : tensor<1x1x4x?x?x1xi32> to tensor<1x1x4x?x?xi32>
    %1 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> (d5, d6, d7)>, affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> (d0, d1, d3, d2, d4)>], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel", "reduction", "reduction", "reduction"]} ins(%arg0 : tensor<1x?x1xi32>) outs(%extracted_slice : tensor<1x1x4x?x?xi32>) {
    ^bb0(%in: i32, %out: i32):
      linalg.yield %out : i32
    } -> tensor<1x1x4x?x?xi32>
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %1 into %arg5[0, 0, 0, 0, 0, %arg4] [1, 1, 4, %arg2, %dim, 1] [1, 1, 1, 1, 1, 1] : tensor<1x1x4x?x?xi32> into tensor<1x1x4x?x?x1xi32>
    }
  }
  return %0 : tensor<1x1x4x?x?x1xi32>
}
