// RUN: mlir-opt %s --pass-pipeline='builtin.module(gpu.module(xegpu-wg-to-sg-distribute))'
gpu.module @m {
  gpu.func @k(%arg0: memref<8xi32>, %arg1: memref<8xi32>) kernel {
    %c1 = arith.constant 1 : index
    %0 = vector.step {layout_result_0 = #xegpu.layout<sg_layout = [2], sg_data = [2]>} : vector<8xindex>
    %1 = vector.create_mask %c1 {layout_result_0 = #xegpu.layout<sg_layout = [2], sg_data = [2]>} : vector<8xi1>
    %2 = xegpu.load %arg0[%0], %1 <{layout = #xegpu.layout<sg_layout = [2], sg_data = [2]>}> : memref<8xi32>, vector<8xindex>, vector<8xi1> -> vector<8xi32>
    %c0 = arith.constant 0 : index
    %c0_0 = arith.constant 0 : index
    %c1_1 = arith.constant 1 : index
    %3 = scf.for %arg2 = %c0 to %c0_0 step %c1_1 iter_args(%arg3 = %2) -> (vector<8xi32>) {
      scf.yield %arg3 : vector<8xi32>
    } {layout_result_0 = #xegpu.layout<sg_layout = [2], sg_data = [2]>}
    %c0_2 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %c1_3 = arith.constant 1 : index
    %4 = scf.for %arg2 = %c0_2 to %c2 step %c1_3 iter_args(%arg3 = %3) -> (vector<8xi32>) {
      scf.yield %arg3 : vector<8xi32>
    } {layout_result_0 = #xegpu.layout<sg_layout = [2], sg_data = [2]>}
    %c0_4 = arith.constant 0 : index
    %5 = vector.step {layout_result_0 = #xegpu.layout<sg_layout = [2], sg_data = [2]>} : vector<8xindex>
    %6 = vector.create_mask %c0_4 {layout_result_0 = #xegpu.layout<sg_layout = [2], sg_data = [2]>} : vector<8xi1>
    xegpu.store %4, %arg1[%5], %6 <{layout = #xegpu.layout<sg_layout = [2], sg_data = [2]>}> : vector<8xi32>, memref<8xi32>, vector<8xindex>, vector<8xi1>
    gpu.return
  }
}
