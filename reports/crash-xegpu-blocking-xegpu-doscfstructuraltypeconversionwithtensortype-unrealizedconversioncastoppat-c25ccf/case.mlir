// RUN: mlir-opt %s --pass-pipeline='builtin.module(gpu.module(xegpu-blocking))'
gpu.module @m {
  gpu.func @k(%arg0: memref<32xi32>, %arg1: memref<32xi32>, %arg2: memref<32xi32>) kernel {
    %c0 = arith.constant 0 : index
    %0 = vector.step {layout_result_0 = #xegpu.slice<#xegpu.layout<inst_data = [1, 32]>, dims = [0]>} : vector<32xindex>
    %1 = vector.create_mask %c0 {layout_result_0 = #xegpu.slice<#xegpu.layout<inst_data = [1, 32]>, dims = [0]>} : vector<32xi1>
    %2 = xegpu.load %arg1[%0], %1 <{layout = #xegpu.slice<#xegpu.layout<inst_data = [1, 32]>, dims = [0]>}> : memref<32xi32>, vector<32xindex>, vector<32xi1> -> vector<32xi32>
    %c0_0 = arith.constant 0 : index
    %c3 = arith.constant 3 : index
    %c1 = arith.constant 1 : index
    %3 = scf.for %arg3 = %c0_0 to %c3 step %c1 iter_args(%arg4 = %2) -> (vector<32xi32>) {
      %6 = vector.step {layout_result_0 = #xegpu.layout<inst_data = [16]>} : vector<32xindex>
      %7 = vector.create_mask %arg3 {layout_result_0 = #xegpu.layout<inst_data = [16]>} : vector<32xi1>
      %8 = xegpu.load %arg2[%6], %7 <{layout = #xegpu.layout<inst_data = [16]>}> : memref<32xi32>, vector<32xindex>, vector<32xi1> -> vector<32xi32>
      scf.yield %8 : vector<32xi32>
    } {layout_result_0 = #xegpu.layout<inst_data = [16]>}
    %c0_1 = arith.constant 0 : index
    %4 = vector.step {layout_result_0 = #xegpu.layout<inst_data = [16]>} : vector<32xindex>
    %5 = vector.create_mask %c0_1 {layout_result_0 = #xegpu.layout<inst_data = [16]>} : vector<32xi1>
    xegpu.store %3, %arg0[%4], %5 <{layout = #xegpu.layout<inst_data = [16]>}> : vector<32xi32>, memref<32xi32>, vector<32xindex>, vector<32xi1>
    gpu.return
  }
}
