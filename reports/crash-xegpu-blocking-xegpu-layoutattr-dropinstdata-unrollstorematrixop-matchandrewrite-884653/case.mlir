// RUN: mlir-opt %s --pass-pipeline='builtin.module(gpu.module(xegpu-blocking))'
gpu.module @m {
  gpu.func @k(%arg0: !xegpu.mem_desc<2x5xi8>, %arg1: !xegpu.mem_desc<2x3xi8>) kernel {
    %0 = xegpu.load_matrix %arg1[0, 0] <{layout = #xegpu.slice<#xegpu.layout<inst_data = [2, 3, 2]>, dims = [2]>}>: !xegpu.mem_desc<2x3xi8> -> vector<2x3xi8>
    xegpu.store_matrix %0, %arg0[0, 1] <{layout = #xegpu.slice<#xegpu.layout<inst_data = [2, 3, 2]>, dims = [2]>}>: vector<2x3xi8>, !xegpu.mem_desc<2x5xi8>
    gpu.return
  }
}
