// RUN: mlir-opt %s --pass-pipeline='builtin.module(gpu.module(xegpu-blocking))'
gpu.module @m {
  gpu.func @k(%arg0: memref<?x2xi8>, %arg1: !xegpu.mem_desc<1x2xi8>) kernel {
    %0 = xegpu.load_matrix %arg1[0, 0] <{layout = #xegpu.layout<inst_data = [1, 2]>}>: !xegpu.mem_desc<1x2xi8> -> vector<1x2xi8>
    %c1 = arith.constant 1 : index
    %1 = xegpu.create_nd_tdesc %arg0[%c1, 2] : memref<?x2xi8> -> !xegpu.tensor_desc<1x2xi8, #xegpu.layout<inst_data = [1, 2]>>
    xegpu.store_nd %0, %1 <{layout = #xegpu.layout<inst_data = [1, 2]>}> : vector<1x2xi8>, !xegpu.tensor_desc<1x2xi8, #xegpu.layout<inst_data = [1, 2]>>
    gpu.return
  }
}
