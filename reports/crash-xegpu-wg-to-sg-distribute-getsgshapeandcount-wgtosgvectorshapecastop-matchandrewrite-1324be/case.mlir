// RUN: mlir-opt %s --pass-pipeline='builtin.module(gpu.module(xegpu-wg-to-sg-distribute))'
gpu.module @m {
  gpu.func @k(%arg0: memref<1x1xf32>, %arg1: memref<12xf32>) kernel {
    %c1 = arith.constant 1 : index
    %0 = vector.step {layout_result_0 = #xegpu.layout<sg_layout = [1], sg_data = [12]>} : vector<12xindex>
    %1 = vector.create_mask %c1 {layout_result_0 = #xegpu.layout<sg_layout = [1], sg_data = [12]>} : vector<12xi1>
    %2 = xegpu.load %arg1[%0], %1 <{layout = #xegpu.layout<sg_layout = [1], sg_data = [12]>}> : memref<12xf32>, vector<12xindex>, vector<12xi1> -> vector<12xf32>
    %3 = vector.shape_cast %2 {layout_result_0 = #xegpu.layout<sg_layout = [1, 1], sg_data = [4, 0]>} : vector<12xf32> to vector<4x3xf32>
    %4 = xegpu.create_nd_tdesc %arg0 : memref<1x1xf32> -> !xegpu.tensor_desc<4x3xf32, #xegpu.layout<sg_layout = [1, 1], sg_data = [4, 3]>>
    %c1_0 = arith.constant 1 : index
    xegpu.store_nd %3, %4[%c1_0, 2] <{layout = #xegpu.layout<sg_layout = [1, 1], sg_data = [4, 3]>}> : vector<4x3xf32>, !xegpu.tensor_desc<4x3xf32, #xegpu.layout<sg_layout = [1, 1], sg_data = [4, 3]>>
    gpu.return
  }
}
