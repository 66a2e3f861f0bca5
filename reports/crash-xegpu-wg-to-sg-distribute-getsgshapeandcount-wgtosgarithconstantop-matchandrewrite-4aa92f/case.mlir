// RUN: mlir-opt %s --pass-pipeline='builtin.module(gpu.module(xegpu-wg-to-sg-distribute))'
gpu.module @m {
  gpu.func @k(%arg0: memref<1xi8>, %arg1: !xegpu.mem_desc<2x2xi8>) kernel attributes {known_grid_size = array<i32: 2, 1, 1>} {
    %cst = arith.constant {layout_result_0 = #xegpu.layout<sg_layout = [3, 1], sg_data = [6, 2]>} dense<0> : vector<2x2xindex>
    %cst_0 = arith.constant {layout_result_0 = #xegpu.layout<sg_layout = [3, 0], sg_data = [6, 2]>} dense<true> : vector<2x2xi1>
    %0 = xegpu.load %arg0[%cst], %cst_0 <{chunk_size = 1 : i64, layout = #xegpu.layout<sg_layout = [3, 1], sg_data = [6, 2]>}> : memref<1xi8>, vector<2x2xindex>, vector<2x2xi1> -> vector<2x2xi8>
    xegpu.store_matrix %0, %arg1[0, 0] <{layout = #xegpu.layout<sg_layout = [3, 1], sg_data = [6, 2]>}>: vector<2x2xi8>, !xegpu.mem_desc<2x2xi8>
    gpu.return
  }
}
