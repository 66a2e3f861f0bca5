// RUN: mlir-opt %s --pass-pipeline='builtin.module(gpu.module(xegpu-wg-to-sg-distribute))'
gpu.module @m {
  gpu.func @k(%arg0: memref<1x1xi32>, %arg1: !xegpu.mem_desc<12x3xi32>) kernel {
    %0 = xegpu.load_matrix %arg1[0, 0] <{layout = #xegpu.layout<sg_layout = [2, 1], sg_data = [2, 3]>}>: !xegpu.mem_desc<12x3xi32> -> vector<12x3xi32>
    %1 = xegpu.create_nd_tdesc %arg0 : memref<1x1xi32> -> !xegpu.tensor_desc<12x3xi32, #xegpu.layout<sg_layout = [2, 1], sg_data = [2, 3]>>
    xegpu.store_nd %0, %1 <{layout = #xegpu.layout<sg_layout = [2, 1], sg_data = [2, 3]>}> : vector<12x3xi32>, !xegpu.tensor_desc<12x3xi32, #xegpu.layout<sg_layout = [2, 1], sg_data = [2, 3]>>
    gpu.return
  }
}
