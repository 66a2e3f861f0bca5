// RUN: mlir-opt %s --pass-pipeline='builtin.module(gpu.module(xegpu-blocking))'
gpu.module @m {
  gpu.func @k(%arg0: memref<24xi32>, %arg1: memref<12x2xi32>, %arg2: !xegpu.mem_desc<12x2xi32>) kernel {
    %0 = xegpu.create_nd_tdesc %arg1 : memref<12x2xi32> -> !xegpu.tensor_desc<12x2xi32, #xegpu.layout<inst_data = [1, 2]>>
    %1 = xegpu.load_nd %0[0, 0] <{layout = #xegpu.layout<inst_data = [1, 2]>}> : !xegpu.tensor_desc<12x2xi32, #xegpu.layout<inst_data = [1, 2]>> -> vector<12x2xi32>
    %2 = xegpu.load_matrix %arg2[0, 0] <{layout = #xegpu.layout<inst_data = [1, 2]>}>: !xegpu.mem_desc<12x2xi32> -> vector<12x2xi32>
    %3 = arith.muli %1, %2 {layout_result_0 = #xegpu.layout<inst_data = [0, 2]>} : vector<12x2xi32>
    %4 = vector.shape_cast %3 {layout_result_0 = #xegpu.layout<inst_data = [8]>} : vector<12x2xi32> to vector<24xi32>
    %c0 = arith.constant 0 : index
    %5 = vector.step {layout_result_0 = #xegpu.layout<inst_data = [8]>} : vector<24xindex>
    %6 = vector.create_mask %c0 {layout_result_0 = #xegpu.layout<inst_data = [8]>} : vector<24xi1>
    xegpu.store %4, %arg0[%5], %6 <{layout = #xegpu.layout<inst_data = [8]>}> : vector<24xi32>, memref<24xi32>, vector<24xindex>, vector<24xi1>
    gpu.return
  }
}
