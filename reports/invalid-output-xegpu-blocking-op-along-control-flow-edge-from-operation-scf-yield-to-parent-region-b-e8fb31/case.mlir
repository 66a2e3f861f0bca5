// RUN: mlir-opt %s --pass-pipeline='builtin.module(gpu.module(xegpu-blocking))'
gpu.module @m {
  gpu.func @k(%arg0: i1, %arg1: memref<3xf32>, %arg2: memref<3xf32>, %arg3: memref<3xf32>) kernel {
    %0 = scf.if %arg0 -> (vector<3xf32>) {
      %c0_0 = arith.constant 0 : index
      %3 = vector.step {layout_result_0 = #xegpu.slice<#xegpu.layout<inst_data = [1, 3]>, dims = [0]>} : vector<3xindex>
      %4 = vector.create_mask %c0_0 {layout_result_0 = #xegpu.slice<#xegpu.layout<inst_data = [1, 3]>, dims = [0]>} : vector<3xi1>
      %5 = xegpu.load %arg2[%3], %4 <{layout = #xegpu.slice<#xegpu.layout<inst_data = [1, 3]>, dims = [0]>}> : memref<3xf32>, vector<3xindex>, vector<3xi1> -> vector<3xf32>
      scf.yield %5 : vector<3xf32>
    } else {
      %3 = xegpu.create_nd_tdesc %arg3 : memref<3xf32> -> !xegpu.tensor_desc<3xf32, #xegpu.layout<inst_data = [1]>>
      %4 = xegpu.load_nd %3[0] <{layout = #xegpu.layout<inst_data = [1]>}> : !xegpu.tensor_desc<3xf32, #xegpu.layout<inst_data = [1]>> -> vector<3xf32>
      scf.yield %4 : vector<3xf32>
    } {layout_result_0 = #xegpu.layout<inst_data = [1]>}
    %c0 = arith.constant 0 : index
    %1 = vector.step {layout_result_0 = #xegpu.layout<inst_data = [1]>} : vector<3xindex>
    %2 = vector.create_mask %c0 {layout_result_0 = #xegpu.layout<inst_data = [1]>} : vector<3xi1>
    xegpu.store %0, %arg1[%1], %2 <{layout = #xegpu.layout<inst_data = [1]>}> : vector<3xf32>, memref<3xf32>, vector<3xindex>, vector<3xi1>
    gpu.return
  }
}
