// RUN: mlir-opt %s --pass-pipeline='builtin.module(gpu.module(xegpu-wg-to-sg-distribute))'
gpu.module @m {
  gpu.func @k(%arg0: memref<16xf32>, %arg1: memref<16xf32>) kernel {
    %c1 = arith.constant 1 : index
    %0 = vector.step {layout_result_0 = #xegpu.layout<sg_layout = [4], sg_data = [2]>} : vector<16xindex>
    %1 = vector.create_mask %c1 {layout_result_0 = #xegpu.layout<sg_layout = [4], sg_data = [2]>} : vector<16xi1>
    %2 = xegpu.load %arg0[%0], %1 <{layout = #xegpu.layout<sg_layout = [4], sg_data = [2]>}> : memref<16xf32>, vector<16xindex>, vector<16xi1> -> vector<16xf32>
    %c0 = arith.constant 0 : index
    %c3 = arith.constant 3 : index
    %c1_0 = arith.constant 1 : index
    %3 = scf.for %arg2 = %c0 to %c3 step %c1_0 iter_args(%arg3 = %2) -> (vector<16xf32>) {
      scf.yield %arg3 : vector<16xf32>
    } {layout_result_0 = #xegpu.layout<sg_layout = [4], sg_data = [2]>}
    %c0_1 = arith.constant 0 : index
    %c1_2 = arith.constant 1 : index
    %c2 = arith.constant 2 : index
    %4:2 = scf.while (%arg2 = %3, %arg3 = %c0_1) : (vector<16xf32>, index) -> (vector<16xf32>, index) {
      %7 = arith.cmpi slt, %arg3, %c2 : index
      scf.condition(%7) %arg2, %arg3 : vector<16xf32>, index
    } do {
    ^bb0(%arg2: vector<16xf32>, %arg3: index):
      %7 = arith.addi %arg3, %c1_2 : index
      scf.yield %arg2, %7 : vector<16xf32>, index
    } attributes {layout_result_0 = #xegpu.layout<sg_layout = [4], sg_data = [2]>}
    %c0_3 = arith.constant 0 : index
    %5 = vector.step {layout_result_0 = #xegpu.layout<sg_layout = [4], sg_data = [2]>} : vector<16xindex>
    %6 = vector.create_mask %c0_3 {layout_result_0 = #xegpu.layout<sg_layout = [4], sg_data = [2]>} : vector<16xi1>
    xegpu.store %4#0, %arg1[%5], %6 <{layout = #xegpu.layout<sg_layout = [4], sg_data = [2]>}> : vector<16xf32>, memref<16xf32>, vector<16xindex>, vector<16xi1>
    gpu.return
  }
}
