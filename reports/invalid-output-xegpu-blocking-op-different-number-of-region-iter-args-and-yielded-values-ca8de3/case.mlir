// RUN: mlir-opt %s --pass-pipeline='builtin.module(gpu.module(xegpu-blocking))'
gpu.module @m {
  gpu.func @k(%arg0: memref<4xf32>, %arg1: memref<4xi32>) kernel {
    %c0 = arith.constant 0 : index
    %0 = vector.step {layout_result_0 = #xegpu.layout<inst_data = [2]>} : vector<4xindex>
    %1 = vector.create_mask %c0 {layout_result_0 = #xegpu.layout<inst_data = [2]>} : vector<4xi1>
    %2 = xegpu.load %arg1[%0], %1 <{layout = #xegpu.layout<inst_data = [2]>}> : memref<4xi32>, vector<4xindex>, vector<4xi1> -> vector<4xi32>
    %c0_0 = arith.constant 0 : index
    %c3 = arith.constant 3 : index
    %c1 = arith.constant 1 : index
    %3 = scf.for %arg2 = %c0_0 to %c3 step %c1 iter_args(%arg3 = %2) -> (vector<4xi32>) {
      %cst = arith.constant dense<0> : vector<4xi32>
      scf.yield %cst : vector<4xi32>
    }
    %4 = arith.sitofp %3 {layout_result_0 = #xegpu.layout<inst_data = [2]>} : vector<4xi32> to vector<4xf32>
    %5 = xegpu.create_nd_tdesc %arg0 : memref<4xf32> -> !xegpu.tensor_desc<4xf32, #xegpu.layout<inst_data = [2]>>
    xegpu.store_nd %4, %5[0] <{layout = #xegpu.layout<inst_data = [2]>}> : vector<4xf32>, !xegpu.tensor_desc<4xf32, #xegpu.layout<inst_data = [2]>>
    gpu.return
  }
}
