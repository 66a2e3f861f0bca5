// RUN: mlir-opt %s --pass-pipeline='builtin.module(func.func(test-linalg-elementwise-fusion-patterns{collapse-dimensions-control=0,1}))'
func.func @f(%arg0: tensor<1x1x1x1xf64>) -> tensor<1x1x1x1xf64> {
  %0 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1, d1, d2)>], iterator_types = ["parallel", "parallel", "parallel"]} outs(%arg0 : tensor<1x1x1x1xf64>) {
  ^bb0(%out: f64):
    %1 = linalg.index 2 : index
    %2 = arith.index_cast %1 : index to i64
    %3 = arith.bitcast %2 : i64 to f64
    linalg.yield %3 : f64
  } -> tensor<1x1x1x1xf64>
  return %0 : tensor<1x1x1x1xf64>
}
