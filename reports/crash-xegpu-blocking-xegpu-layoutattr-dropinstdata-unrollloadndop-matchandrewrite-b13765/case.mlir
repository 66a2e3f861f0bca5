// RUN: mlir-opt %s --pass-pipeline='builtin.module(gpu.module(xegpu-blocking))'
gpu.module @m {
  gpu.func @k(%arg0: memref<4xf32>, %arg1: memref<1xf32>) kernel {
    %0 = gpu.subgroup_id : index
    %1 = xegpu.create_nd_tdesc %arg0[%0] : memref<4xf32> -> !xegpu.tensor_desc<1xf32, #xegpu.layout<inst_data = [1]>>
    %2 = xegpu.update_nd_offset %1, [0] : !xegpu.tensor_desc<1xf32, #xegpu.layout<inst_data = [1]>>
    %3 = xegpu.load_nd %2 <{layout = #xegpu.layout<sg_layout = [4], sg_data = [3]>}> : !xegpu.tensor_desc<1xf32, #xegpu.layout<inst_data = [1]>> -> vector<1xf32>
    %c1 = arith.constant 1 : index
    %4 = vector.step {layout_result_0 = #xegpu.layout<inst_data = [1]>} : vector<1xindex>
    %5 = vector.create_mask %c1 {layout_result_0 = #xegpu.layout<inst_data = [1]>} : vector<1xi1>
    xegpu.store %3, %arg1[%4], %5 <{layout = #xegpu.layout<inst_data = [1]>}> : vector<1xf32>, memref<1xf32>, vector<1xindex>, vector<1xi1>
    gpu.return
  }
}
