// RUN: mlir-opt %s --pass-pipeline='builtin.module(gpu.module(xegpu-wg-to-sg-distribute))'
gpu.module @m {
  gpu.func @k(%arg0: memref<2xi32>, %arg1: memref<1x2xi32>) kernel {
    %cst = arith.constant {layout_result_0 = #xegpu.layout<sg_layout = [1, 2], sg_data = [1, 1]>} dense<[[0, 1]]> : vector<1x2xindex>
    %c1 = arith.constant 1 : index
    %c2 = arith.constant 2 : index
    %0 = vector.create_mask %c1, %c2 {layout_result_0 = #xegpu.layout<sg_layout = [1, 2], sg_data = [1, 1]>} : vector<1x2xi1>
    %1 = xegpu.load %arg0[%cst], %0 <{chunk_size = 1 : i64, layout = #xegpu.layout<sg_layout = [1, 2], sg_data = [1, 1]>}> : memref<2xi32>, vector<1x2xindex>, vector<1x2xi1> -> vector<1x2xi32>
    %2 = xegpu.create_nd_tdesc %arg1 : memref<1x2xi32> -> !xegpu.tensor_desc<1x2xi32, #xegpu.layout<sg_layout = [1, 2], sg_data = [1, 1]>>
    xegpu.store_nd %1, %2[0, 0] <{layout = #xegpu.layout<sg_layout = [1, 2], sg_data = [1, 1]>}> : vector<1x2xi32>, !xegpu.tensor_desc<1x2xi32, #xegpu.layout<sg_layout = [1, 2], sg_data = [1, 1]>>
    gpu.return
  }
}
