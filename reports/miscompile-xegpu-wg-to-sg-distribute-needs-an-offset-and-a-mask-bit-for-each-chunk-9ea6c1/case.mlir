// RUN: mlir-opt %s --pass-pipeline='builtin.module(gpu.module(xegpu-wg-to-sg-distribute))'
gpu.module @m {
  gpu.func @k(%arg0: memref<1xf32>) kernel {
    %cst = arith.constant {layout_result_0 = #xegpu.layout<sg_layout = [1, 1], sg_data = [1, 4]>} dense<0.000000e+00> : vector<1x4xf32>
    %0 = vector.broadcast %cst {layout_result_0 = #xegpu.layout<sg_layout = [1, 1], sg_data = [1, 4]>} : vector<1x4xf32> to vector<2x4xf32>
    %cst_0 = arith.constant {layout_result_0 = #xegpu.layout<sg_layout = [1], sg_data = [1]>} dense<0> : vector<2xindex>
    %c0 = arith.constant 0 : index
    %1 = vector.create_mask %c0 {layout_result_0 = #xegpu.layout<sg_layout = [1], sg_data = [1]>} : vector<2xi1>
    xegpu.store %0, %arg0[%cst_0], %1 <{chunk_size = 4 : i64, layout = #xegpu.layout<sg_layout = [1, 1], sg_data = [1, 4]>}> : vector<2x4xf32>, memref<1xf32>, vector<2xindex>, vector<2xi1>
    gpu.return
  }
}
