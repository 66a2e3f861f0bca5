// RUN: mlir-opt %s --pass-pipeline='builtin.module(gpu.module(xegpu-blocking))'
gpu.module @m {
  gpu.func @k(%arg0: i1, %arg1: memref<4x2xf32>, %arg2: !xegpu.mem_desc<4x2xf32>, %arg3: !xegpu.mem_desc<4x2xf32>) kernel {
    %0 = scf.if %arg0 -> (vector<4x2xf32>) {
      %2 = xegpu.load_matrix %arg3[0, 0] <{layout = #xegpu.layout<inst_data = [2, 2]>}>: !xegpu.mem_desc<4x2xf32> -> vector<4x2xf32>
      scf.yield %2 : vector<4x2xf32>
    } else {
      %2 = xegpu.create_nd_tdesc %arg1 : memref<4x2xf32> -> !xegpu.tensor_desc<4x2xf32, #xegpu.layout<inst_data = [2, 2]>>
      %3 = xegpu.load_nd %2[0, 0] <{layout = #xegpu.layout<inst_data = [2, 2]>}> : !xegpu.tensor_desc<4x2xf32, #xegpu.layout<inst_data = [2, 2]>> -> vector<4x2xf32>
      scf.yield %3 : vector<4x2xf32>
    } {layout_result_0 = #xegpu.layout<inst_data = [2, 2]>}
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c2 = arith.constant 2 : index
    %1:2 = scf.while (%arg4 = %0, %arg5 = %c0) : (vector<4x2xf32>, index) -> (vector<4x2xf32>, index) {
      %2 = arith.cmpi slt, %arg5, %c2 : index
      scf.condition(%2) %arg4, %arg5 : vector<4x2xf32>, index
    } do {
    ^bb0(%arg4: vector<4x2xf32>, %arg5: index):
      %2 = arith.addi %arg5, %c1 : index
      scf.yield %arg4, %2 : vector<4x2xf32>, index
    } attributes {layout_result_0 = #xegpu.layout<inst_data = [2, 2]>}
    xegpu.store_matrix %1#0, %arg2[0, 0] <{layout = #xegpu.layout<inst_data = [2, 2]>}>: vector<4x2xf32>, !xegpu.mem_desc<4x2xf32>
    gpu.return
  }
}
