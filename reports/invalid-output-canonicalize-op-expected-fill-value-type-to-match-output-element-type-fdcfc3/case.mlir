// RUN: mlir-opt %s --pass-pipeline='builtin.module(canonicalize)'
func.func @f(%arg0: bf16, %arg1: tensor<1xbf16>, %arg2: tensor<1xf32>) -> tensor<1xf32> {
  %0 = linalg.fill ins(%arg0 : bf16) outs(%arg1 : tensor<1xbf16>) -> tensor<1xbf16>
  %1 = linalg.copy {cast = #linalg.type_fn<cast_unsigned>} ins(%0 : tensor<1xbf16>) outs(%arg2 : tensor<1xf32>) -> tensor<1xf32>
  return %1 : tensor<1xf32>
}
