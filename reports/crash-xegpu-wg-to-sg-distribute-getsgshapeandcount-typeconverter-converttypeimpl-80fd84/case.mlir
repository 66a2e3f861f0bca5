// RUN: mlir-opt %s --pass-pipeline='builtin.module(gpu.module(xegpu-wg-to-sg-distribute))'
gpu.module @m {
  gpu.func @k(%arg0: i1, %arg1: memref<1x6xf32>, %arg2: memref<6x4xf32>, %arg3: memref<6x4xf32>) kernel {
    %0 = scf.if %arg0 -> (vector<6x4xf32>) {
      %1 = xegpu.create_nd_tdesc %arg2 : memref<6x4xf32> -> !xegpu.tensor_desc<6x4xf32, #xegpu.layout<sg_layout = [3, 1], sg_data = [2, 4]>>
      %2 = xegpu.load_nd %1[0, 0] <{layout = #xegpu.layout<sg_layout = [3, 1], sg_data = [2, 4]>}> : !xegpu.tensor_desc<6x4xf32, #xegpu.layout<sg_layout = [3, 1], sg_data = [2, 4]>> -> vector<6x4xf32>
      %3 = xegpu.create_nd_tdesc %arg3 : memref<6x4xf32> -> !xegpu.tensor_desc<6x4xf32, #xegpu.layout<sg_layout = [3, 1], sg_data = [2, 4]>>
      xegpu.store_nd %2, %3[0, 0] <{layout = #xegpu.layout<sg_layout = [3, 1], sg_data = [2, 4]>}> : vector<6x4xf32>, !xegpu.tensor_desc<6x4xf32, #xegpu.layout<sg_layout = [3, 1], sg_data = [2, 4]>>
      scf.yield %2 : vector<6x4xf32>
    } else {
      %1 = xegpu.create_nd_tdesc %arg1 : memref<1x6xf32> -> !xegpu.tensor_desc<6x4xf32, #xegpu.layout<sg_layout = [3, 1], sg_data = [2, 4]>>
      %2 = xegpu.load_nd %1[0, 0] <{layout = #xegpu.layout<sg_layout = [0, 1], sg_data = [2, 4]>}> : !xegpu.tensor_desc<6x4xf32, #xegpu.layout<sg_layout = [3, 1], sg_data = [2, 4]>> -> vector<6x4xf32>
      scf.yield %2 : vector<6x4xf32>
    } {layout_result_0 = #xegpu.layout<sg_layout = [3, 1], sg_data = [2, 4]>}
    gpu.return
  }
}
