// RUN: mlir-opt %s --pass-pipeline='builtin.module(gpu.module(xegpu-wg-to-sg-distribute))'
gpu.module @m {
  gpu.func @k(%arg0: index, %arg1: !xegpu.mem_desc<4x2xf32>, %arg2: !xegpu.mem_desc<4x2xf32>, %arg3: !xegpu.mem_desc<4x2xf32>) kernel attributes {known_grid_size = array<i32: 2, 1, 1>} {
    %0 = xegpu.load_matrix %arg2[0, 0] <{layout = #xegpu.layout<sg_layout = [2, 1], sg_data = [2, 2]>}>: !xegpu.mem_desc<4x2xf32> -> vector<4x2xf32>
    %1 = xegpu.load_matrix %arg3[0, 0] <{layout = #xegpu.layout<sg_layout = [2, 1], sg_data = [2, 2]>}>: !xegpu.mem_desc<4x2xf32> -> vector<4x2xf32>
    %c1 = arith.constant 1 : index
    %2 = vector.create_mask %arg0, %c1 {layout_result_0 = #xegpu.layout<sg_layout = [2, 1], sg_data = [2, 2]>} : vector<4x2xi1>
    %3 = arith.select %2, %0, %1 {layout_result_0 = #xegpu.layout<sg_layout = [2, 1], sg_data = [2, 2]>} : vector<4x2xi1>, vector<4x2xf32>
    xegpu.store_matrix %3, %arg1[0, 0] <{layout = #xegpu.layout<sg_layout = [2, 1], sg_data = [2, 2]>}>: vector<4x2xf32>, !xegpu.mem_desc<4x2xf32>
    gpu.return
  }
}
