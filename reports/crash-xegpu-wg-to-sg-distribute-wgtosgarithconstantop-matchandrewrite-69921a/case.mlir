// RUN: mlir-opt %s --pass-pipeline='builtin.module(gpu.module(xegpu-wg-to-sg-distribute))'
gpu.module @m {
  gpu.func @k(%arg0: memref<14xi8>, %arg1: !xegpu.mem_desc<1x12xi8>) kernel {
    %cst = arith.constant {layout_result_0 = #xegpu.layout<sg_layout = [1, 1], sg_data = [2, 4]>} dense<[[0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11]]> : vector<1x12xindex>
    %cst_0 = arith.constant {layout_result_0 = #xegpu.layout<sg_layout = [1, 1], sg_data = [2, 4]>} dense<true> : vector<1x12xi1>
    %0 = xegpu.load %arg0[%cst], %cst_0 <{chunk_size = 1 : i64, layout = #xegpu.layout<sg_layout = [1, 1], sg_data = [2, 4]>}> : memref<14xi8>, vector<1x12xindex>, vector<1x12xi1> -> vector<1x12xi8>
    xegpu.store_matrix %0, %arg1[0, 0] <{layout = #xegpu.layout<sg_layout = [1, 1], sg_data = [2, 4]>}>: vector<1x12xi8>, !xegpu.mem_desc<1x12xi8>
    gpu.return
  }
}
