// RUN: mlir-opt %s --pass-pipeline='builtin.module(gpu.module(xegpu-wg-to-sg-distribute))'
gpu.module @m {
  gpu.func @k(%arg0: !xegpu.mem_desc<2x4xi32, #xegpu.mem_layout<stride = [1, 8]>>, %arg1: memref<2x4xi32>, %arg2: !xegpu.mem_desc<2x4xi32>) kernel {
    %0 = xegpu.create_nd_tdesc %arg1 : memref<2x4xi32> -> !xegpu.tensor_desc<2x4xi32, #xegpu.layout<sg_layout = [2, 4]>>
    %1 = xegpu.load_nd %0[0, 0] <{layout = #xegpu.layout<sg_layout = [2, 4]>}> : !xegpu.tensor_desc<2x4xi32, #xegpu.layout<sg_layout = [2, 4]>> -> vector<2x4xi32>
    %2 = xegpu.load_matrix %arg2[0, 0] <{layout = #xegpu.layout<sg_layout = [2, 4]>}>: !xegpu.mem_desc<2x4xi32> -> vector<2x4xi32>
    %3 = arith.cmpi slt, %1, %2 {layout_result_0 = #xegpu.layout<sg_layout = [2, 4]>} : vector<2x4xi32>
    %4 = arith.select %3, %1, %2 {layout_result_0 = #xegpu.layout<sg_layout = [0, 4]>} : vector<2x4xi1>, vector<2x4xi32>
    xegpu.store_matrix %4, %arg0[0, 1] <{layout = #xegpu.layout<sg_layout = [2, 4]>}>: vector<2x4xi32>, !xegpu.mem_desc<2x4xi32, #xegpu.mem_layout<stride = [1, 8]>>
    gpu.return
  }
}
