// RUN: mlir-opt %s --pass-pipeline='builtin.module(gpu.module(xegpu-wg-to-sg-distribute))'
gpu.module @m {
  gpu.func @k(%arg0: memref<1x1xi8>, %arg1: !xegpu.mem_desc<1x6xi8>) kernel {
    %0 = xegpu.create_nd_tdesc %arg0 : memref<1x1xi8> -> !xegpu.tensor_desc<1x1xi8, #xegpu.layout<sg_layout = [1, 2], sg_data = [1, 3]>>
    %1 = xegpu.load_nd %0[0, 0] <{layout = #xegpu.layout<sg_layout = [1, 2], sg_data = [1, 3]>}> : !xegpu.tensor_desc<1x1xi8, #xegpu.layout<sg_layout = [1, 2], sg_data = [1, 3]>> -> vector<1x1xi8>
    %2 = vector.broadcast %1 {layout_result_0 = #xegpu.layout<sg_layout = [1, 2], sg_data = [1, 3]>} : vector<1x1xi8> to vector<1x6xi8>
    xegpu.store_matrix %2, %arg1[0, 0] <{layout = #xegpu.layout<sg_layout = [1, 2], sg_data = [1, 3]>}>: vector<1x6xi8>, !xegpu.mem_desc<1x6xi8>
    gpu.return
  }
}
