// RUN: mlir-opt %s --pass-pipeline='builtin.module(gpu.module(xegpu-wg-to-sg-distribute))'
gpu.module @m {
  gpu.func @k(%arg0: index, %arg1: memref<1xf32>, %arg2: memref<2xf32>) kernel {
    %0 = vector.step {layout_result_0 = #xegpu.layout<sg_layout = [2], sg_data = [3]>} : vector<2xindex>
    %1 = vector.create_mask %arg0 {layout_result_0 = #xegpu.layout<sg_layout = [2], sg_data = [3]>} : vector<2xi1>
    %2 = xegpu.load %arg2[%0], %1 <{layout = #xegpu.layout<sg_layout = [2], sg_data = [3]>}> : memref<2xf32>, vector<2xindex>, vector<2xi1> -> vector<2xf32>
    %cst = arith.constant {layout_result_0 = #xegpu.layout<sg_layout = [2], sg_data = [3]>} dense<0> : vector<2xindex>
    %3 = vector.create_mask %arg0 {layout_result_0 = #xegpu.layout<sg_layout = [2], sg_data = [0]>} : vector<2xi1>
    xegpu.store %2, %arg1[%cst], %3 <{chunk_size = 1 : i64, layout = #xegpu.layout<sg_layout = [2], sg_data = [3]>}> : vector<2xf32>, memref<1xf32>, vector<2xindex>, vector<2xi1>
    gpu.return
  }
}
