// RUN: mlir-opt %s --pass-pipeline='builtin.module(gpu.module(xegpu-wg-to-sg-distribute))'
gpu.module @m {
  gpu.func @k(%arg0: f32, %arg1: memref<9x8xf32>, %arg2: !xegpu.mem_desc<4x8xf16>, %arg3: !xegpu.mem_desc<9x4xf16>) kernel {
    %0 = xegpu.load_matrix %arg3[0, 0] <{layout = #xegpu.layout<sg_layout = [1, 4], sg_data = [3, 4]>}>: !xegpu.mem_desc<9x4xf16> -> vector<9x4xf16>
    %1 = xegpu.load_matrix %arg2[0, 0] <{layout = #xegpu.layout<sg_layout = [1, 4], sg_data = [4, 2]>}>: !xegpu.mem_desc<4x8xf16> -> vector<4x8xf16>
    %2 = vector.broadcast %arg0 {layout_result_0 = #xegpu.layout<sg_layout = [1, 4], sg_data = [3, 2]>} : f32 to vector<9x8xf32>
    %3 = xegpu.dpas %0, %1, %2 {layout_a = #xegpu.layout<sg_layout = [1, 4], sg_data = [3, 4]>, layout_b = #xegpu.layout<sg_layout = [1, 4], sg_data = [4, 2]>, layout_cd = #xegpu.layout<sg_layout = [1, 4], sg_data = [3, 2]>} : vector<9x4xf16>, vector<4x8xf16>, vector<9x8xf32> -> vector<9x8xf32>
    %4 = xegpu.create_nd_tdesc %arg1 : memref<9x8xf32> -> !xegpu.tensor_desc<9x8xf32, #xegpu.layout<sg_layout = [1, 4], sg_data = [3, 2]>>
    xegpu.store_nd %3, %4[0, 0] <{layout = #xegpu.layout<sg_layout = [1, 4], sg_data = [3, 2]>}> : vector<9x8xf32>, !xegpu.tensor_desc<9x8xf32, #xegpu.layout<sg_layout = [1, 4], sg_data = [3, 2]>>
    gpu.return
  }
}
