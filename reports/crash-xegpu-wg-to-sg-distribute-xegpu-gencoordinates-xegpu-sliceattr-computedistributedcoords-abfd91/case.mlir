// RUN: mlir-opt %s --pass-pipeline='builtin.module(gpu.module(xegpu-wg-to-sg-distribute))'
gpu.module @m {
  gpu.func @k(%arg0: memref<1xi8>, %arg1: !xegpu.mem_desc<2x2xi8>) kernel {
    %0 = xegpu.load_matrix %arg1[0, 0] <{layout = #xegpu.layout<sg_layout = [2, 2], sg_data = [1, 2], order = [0, 1]>}>: !xegpu.mem_desc<2x2xi8> -> vector<2x2xi8>
    %1 = vector.step {layout_result_0 = #xegpu.slice<#xegpu.layout<sg_layout = [2, 2], sg_data = [1, 2], order = [0, 3]>, dims = [0]>} : vector<2xindex>
    %2 = vector.broadcast %1 {layout_result_0 = #xegpu.layout<sg_layout = [2, 2], sg_data = [1, 2], order = [0, 1]>} : vector<2xindex> to vector<2x2xindex>
    %c0 = arith.constant 0 : index
    %c0_0 = arith.constant 0 : index
    %3 = vector.create_mask %c0, %c0_0 {layout_result_0 = #xegpu.layout<sg_layout = [2, 2], sg_data = [1, 2], order = [0, 1]>} : vector<2x2xi1>
    xegpu.store %0, %arg0[%2], %3 <{chunk_size = 1 : i64, layout = #xegpu.layout<sg_layout = [2, 2], sg_data = [1, 2], order = [0, 1]>}> : vector<2x2xi8>, memref<1xi8>, vector<2x2xindex>, vector<2x2xi1>
    gpu.return
  }
}
