// RUN: mlir-opt %s --pass-pipeline='builtin.module(gpu.module(xegpu-blocking))'
gpu.module @m {
  gpu.func @k(%arg0: !xegpu.mem_desc<4x4xf32>, %arg1: !xegpu.mem_desc<4x4xf32>) kernel {
    %0 = xegpu.load_matrix %arg1[0, 0] <{layout = #xegpu.layout<inst_data = [2, 4]>}>: !xegpu.mem_desc<4x4xf32> -> vector<4x4xf32>
    %c0 = arith.constant 0 : index
    %c3 = arith.constant 3 : index
    %c1 = arith.constant 1 : index
    %1 = scf.for %arg2 = %c0 to %c3 step %c1 iter_args(%arg3 = %0) -> (vector<4x4xf32>) {
      scf.yield %arg3 : vector<4x4xf32>
    } {layout_result_0 = #xegpu.layout<inst_data = [2, 4]>}
    %c0_0 = arith.constant 0 : index
    %c0_1 = arith.constant 0 : index
    %c1_2 = arith.constant 1 : index
    %2 = scf.for %arg2 = %c0_0 to %c0_1 step %c1_2 iter_args(%arg3 = %1) -> (vector<4x4xf32>) {
      scf.yield %arg3 : vector<4x4xf32>
    } {layout_result_0 = #xegpu.layout<inst_data = [2, 4]>}
    xegpu.store_matrix %2, %arg0[0, 0] <{layout = #xegpu.layout<inst_data = [2, 4]>}>: vector<4x4xf32>, !xegpu.mem_desc<4x4xf32>
    gpu.return
  }
}
