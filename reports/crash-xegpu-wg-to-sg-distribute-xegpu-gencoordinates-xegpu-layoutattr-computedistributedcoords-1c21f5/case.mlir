// RUN: mlir-opt %s --pass-pipeline='builtin.module(gpu.module(xegpu-wg-to-sg-distribute))'
gpu.module @m {
  gpu.func @k(%arg0: memref<1xf32>, %arg1: !xegpu.mem_desc<1x2xf32>) kernel {
    %cst = arith.constant {layout_result_0 = #xegpu.layout<sg_layout = [4, 1], sg_data = [1, 2], order = [1, 0]>} dense<0> : vector<1x2xindex>
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %0 = vector.create_mask %c1, %c0 {layout_result_0 = #xegpu.layout<sg_layout = [4, 1], sg_data = [1, 2], order = [3, 0]>} : vector<1x2xi1>
    %1 = xegpu.load %arg0[%cst], %0 <{chunk_size = 1 : i64, layout = #xegpu.layout<sg_layout = [4, 1], sg_data = [1, 2], order = [1, 0]>}> : memref<1xf32>, vector<1x2xindex>, vector<1x2xi1> -> vector<1x2xf32>
    xegpu.store_matrix %1, %arg1[0, 0] <{layout = #xegpu.layout<sg_layout = [4, 1], sg_data = [1, 2], order = [1, 0]>}>: vector<1x2xf32>, !xegpu.mem_desc<1x2xf32>
    gpu.return
  }
}
