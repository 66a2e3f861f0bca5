// RUN: mlir-opt %s --pass-pipeline='builtin.module(gpu.module(xegpu-blocking))'
gpu.module @m {
  gpu.func @k(%arg0: memref<4xf32>, %arg1: memref<4xf32>) kernel {
    %cst = arith.constant dense<0.000000e+00> : vector<4xf32>
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c2 = arith.constant 2 : index
    %0:2 = scf.while (%arg2 = %cst, %arg3 = %c0) : (vector<4xf32>, index) -> (vector<4xf32>, index) {
      %1 = arith.cmpi slt, %arg3, %c2 : index
      scf.condition(%1) %arg2, %arg3 : vector<4xf32>, index
    } do {
    ^bb0(%arg2: vector<4xf32>, %arg3: index):
      %c4 = arith.constant 4 : index
      %1 = vector.step {layout_result_0 = #xegpu.layout<inst_data = [2]>} : vector<4xindex>
      %2 = vector.create_mask %c4 {layout_result_0 = #xegpu.layout<inst_data = [2]>} : vector<4xi1>
      %3 = xegpu.load %arg1[%1], %2 <{layout = #xegpu.layout<inst_data = [2]>}> : memref<4xf32>, vector<4xindex>, vector<4xi1> -> vector<4xf32>
      %4 = xegpu.create_nd_tdesc %arg0 : memref<4xf32> -> !xegpu.tensor_desc<4xf32, #xegpu.layout<inst_data = [2]>>
      xegpu.store_nd %3, %4[0] <{layout = #xegpu.layout<inst_data = [2]>}> : vector<4xf32>, !xegpu.tensor_desc<4xf32, #xegpu.layout<inst_data = [2]>>
      %5 = arith.addi %arg3, %c1 : index
      scf.yield %3, %5 : vector<4xf32>, index
    }
    gpu.return
  }
}
