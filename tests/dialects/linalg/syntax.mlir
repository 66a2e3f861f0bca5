// The corners of the syntax that the generator does not write.
// RUN: lockstep diff %s | FileCheck %s
// RUN: lockstep-opt %s --emit-bytecode | lockstep-opt | lockstep-opt --mlir-print-op-generic | lockstep-opt | FileCheck %s --check-prefix=KEPT
// CHECK: 1 program: 0 differences

!t = tensor<2x2xf32>
#identity = affine_map<(i, j) -> (i, j)>

func.func @f(%a: !t, %v: tensor<2xf32>, %b: tensor<2x2x2xf32>, %w: tensor<1x2x2xf32>, %s: vector<2xf32>, %m: memref<3xvector<2xf32>>) {
  // KEPT: linalg.elementwise kind=#linalg.elementwise_kind<add> {note} ins
  %0 = linalg.elementwise kind=#linalg.elementwise_kind<add> indexing_maps = [#identity, #identity, #identity] {note} ins(%a, %a : !t, !t) outs(%a : !t) -> !t
  // KEPT: linalg.batch_matmul {cast = #linalg.type_fn<cast_signed>} ins
  %1 = linalg.batch_matmul {cast = #linalg.type_fn<cast_signed>} ins(%b, %b : tensor<2x2x2xf32>, tensor<2x2x2xf32>) outs(%b : tensor<2x2x2xf32>) -> tensor<2x2x2xf32>
  // KEPT: strides = dense<1> : vector<1xi64>
  %2 = linalg.conv_1d_nwc_wcf {strides = dense<1> : vector<1xi64>} ins(%b, %w : tensor<2x2x2xf32>, tensor<1x2x2xf32>) outs(%b : tensor<2x2x2xf32>) -> tensor<2x2x2xf32>
  // KEPT: linalg.map { arith.addf {fastmath = #arith.fastmath<fast>} } ins({{.*}}) {note}
  %3 = linalg.map { arith.addf {fastmath = #arith.fastmath<fast>} } ins(%a, %a : !t, !t) outs(%a : !t) {note}
  // KEPT: linalg.reduce { arith.subf }
  %4 = linalg.reduce ins(%a : !t) outs(%v : tensor<2xf32>) dimensions = [1] {note} (%x: f32, %sum: f32) {
    %d = arith.subf %sum, %x : f32
    linalg.yield %d : f32
  }
  // KEPT: linalg.generic {doc = "d", {{.*}}, library_call = "l"} outs({{.*}}) attrs = {first, second}
  %5:2 = linalg.generic {indexing_maps = [#identity, #identity], iterator_types = ["parallel", "reduction"], doc = "d", library_call = "l", first}
      outs(%a, %a : !t, !t) attrs = {second} {
  ^bb0(%x: f32, %y: f32):
    linalg.yield %y, %x : f32, f32
  } -> (!t, !t)
  // KEPT: linalg.fill ins(%{{.*}} : vector<2xf32>)
  linalg.fill ins(%s : vector<2xf32>) outs(%m : memref<3xvector<2xf32>>)
  return
}
