// RUN: mlir-opt %s --pass-pipeline='builtin.module(gpu.module(xegpu-wg-to-sg-distribute))'
gpu.module @m {
  gpu.func @k(%arg0: memref<6x6xi32>) workgroup(%arg1 : memref<144xi8, 3>) kernel {
    %0 = xegpu.create_mem_desc %arg1 : memref<144xi8, 3> -> !xegpu.mem_desc<6x6xi32, #xegpu.mem_layout<stride = [1, 6]>>
    %1 = xegpu.create_nd_tdesc %arg0 : memref<6x6xi32> -> !xegpu.tensor_desc<6x6xi32, #xegpu.layout<sg_layout = [2, 1], sg_data = [3, 2]>>
    %2 = xegpu.load_nd %1[0, 0] <{layout = #xegpu.layout<sg_layout = [2, 1], sg_data = [3, 2]>}> : !xegpu.tensor_desc<6x6xi32, #xegpu.layout<sg_layout = [2, 1], sg_data = [3, 2]>> -> vector<6x6xi32>
    xegpu.store_matrix %2, %0[0, 0] <{layout = #xegpu.layout<sg_layout = [2, 2], sg_data = [3, 2]>}>: vector<6x6xi32>, !xegpu.mem_desc<6x6xi32, #xegpu.mem_layout<stride = [1, 6]>>
    gpu.return
  }
}
