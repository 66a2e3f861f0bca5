// RUN: mlir-opt %s --pass-pipeline='builtin.module(gpu.module(xegpu-wg-to-sg-distribute))'
gpu.module @m {
  gpu.func @k(%arg0: memref<8xf32>, %arg1: memref<8xf32>) kernel {
    %c1 = arith.constant 1 : index
    %0 = gpu.subgroup_id : index
    %1 = arith.cmpi sge, %0, %c1 : index
    scf.if %1 {
      %c0 = arith.constant 0 : index
      %2 = vector.step {layout_result_0 = #xegpu.layout<sg_layout = [4], sg_data = [4]>} : vector<8xindex>
      %3 = vector.create_mask %c0 {layout_result_0 = #xegpu.layout<sg_layout = [4], sg_data = [4]>} : vector<8xi1>
      %4 = xegpu.load %arg0[%2], %3 <{layout = #xegpu.layout<sg_layout = [4], sg_data = [4]>}> : memref<8xf32>, vector<8xindex>, vector<8xi1> -> vector<8xf32>
      %c1_0 = arith.constant 1 : index
      %5 = vector.step {layout_result_0 = #xegpu.layout<sg_layout = [4], sg_data = [4]>} : vector<8xindex>
      %6 = vector.create_mask %c1_0 {layout_result_0 = #xegpu.layout<sg_layout = [4], sg_data = [4]>} : vector<8xi1>
      xegpu.store %4, %arg1[%5], %6 <{layout = #xegpu.layout<sg_layout = [4], sg_data = [4]>}> : vector<8xf32>, memref<8xf32>, vector<8xindex>, vector<8xi1>
    } {sg_id_range = #xegpu.range<[1 : i32, 5 : i32]>}
    gpu.return
  }
}
