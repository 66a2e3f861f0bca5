// RUN: mlir-opt %s --pass-pipeline='builtin.module()'
gpu.module @m {
gpu.func @k(%a0: memref<1xi32>, %a1: memref<1x1xi32>) workgroup(%v0: memref<1xi8, 0>) kernel {
  %v1 = xegpu.create_mem_desc %v0 : memref<1xi8, 0> -> !xegpu.mem_desc<1x1xi32, #xegpu.mem_layout<stride = [1, 6]>>
  %v2 = arith.constant {layout_result_0 = #xegpu.layout<sg_layout = [1, 3], sg_data = [6, 2]>} dense<0> : vector<1x1xi32>
  %v4 = arith.constant 0 : index
  %v5 = arith.constant 2 : index
  %v6 = arith.constant 1 : index
  %v8 = scf.for %v7 = %v4 to %v5 step %v6 iter_args(%v3 = %v2) -> (vector<1x1xi32>) {
  } {layout_result_0 = #xegpu.layout<sg_layout = [1, 3], sg_data = [6, 2]>}
}
}
