// RUN: mlir-opt %s --pass-pipeline='builtin.module(gpu.module(xegpu-wg-to-sg-distribute))'
gpu.module @m {
  gpu.func @k(%arg0: !xegpu.mem_desc<2x2xf32>, %arg1: !xegpu.mem_desc<4x2xf32>, %arg2: !xegpu.mem_desc<2x2xf32>) kernel {
    %cst = arith.constant {layout_result_0 = #xegpu.layout<sg_layout = [4], sg_data = [4]>} dense<1.000000e+00> : vector<8xf32>
    %0 = vector.shape_cast %cst {layout_result_0 = #xegpu.layout<sg_layout = [4, 1], sg_data = [1, 4]>} : vector<8xf32> to vector<2x4xf32>
    %1 = xegpu.load_matrix %arg1[0, 0] <{layout = #xegpu.layout<sg_layout = [4, 1], sg_data = [4, 2]>}>: !xegpu.mem_desc<4x2xf32> -> vector<4x2xf32>
    %2 = xegpu.load_matrix %arg2[0, 0] <{layout = #xegpu.layout<sg_layout = [4, 1], sg_data = [1, 2]>}>: !xegpu.mem_desc<2x2xf32> -> vector<2x2xf32>
    %3 = xegpu.dpas %0, %1, %2 {layout_a = #xegpu.layout<sg_layout = [4, 1], sg_data = [1, 4]>, layout_b = #xegpu.layout<sg_layout = [4, 1], sg_data = [4, 2]>, layout_cd = #xegpu.layout<sg_layout = [4, 1], sg_data = [1, 2]>} : vector<2x4xf32>, vector<4x2xf32>, vector<2x2xf32> -> vector<2x2xf32>
    xegpu.store_matrix %3, %arg0[0, 0] <{layout = #xegpu.layout<sg_layout = [4, 1], sg_data = [1, 2]>}>: vector<2x2xf32>, !xegpu.mem_desc<2x2xf32>
    gpu.return
  }
}
