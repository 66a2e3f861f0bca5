// RUN: mlir-opt %s --pass-pipeline='builtin.module(gpu.module(xegpu-wg-to-sg-distribute))'
gpu.module @m {
  gpu.func @k(%arg0: memref<1xf16>) workgroup(%arg1 : memref<16xi8, 3>) kernel {
    %0 = xegpu.create_mem_desc %arg1 : memref<16xi8, 3> -> !xegpu.mem_desc<2x4xf16>
    %cst = arith.constant {layout_result_0 = #xegpu.layout<sg_layout = [1, 2], sg_data = [1, 4]>} dense<0> : vector<2x4xindex>
    %cst_0 = arith.constant {layout_result_0 = #xegpu.layout<sg_layout = [1, 2], sg_data = [1, 4]>} dense<true> : vector<2x4xi1>
    %1 = xegpu.load %arg0[%cst], %cst_0 <{chunk_size = 1 : i64, layout = #xegpu.layout<sg_layout = [1, 2], sg_data = [0, 4]>}> : memref<1xf16>, vector<2x4xindex>, vector<2x4xi1> -> vector<2x4xf16>
    xegpu.store_matrix %1, %0[0, 0] <{layout = #xegpu.layout<sg_layout = [1, 2], sg_data = [1, 4]>}>: vector<2x4xf16>, !xegpu.mem_desc<2x4xf16>
    gpu.return
  }
}
