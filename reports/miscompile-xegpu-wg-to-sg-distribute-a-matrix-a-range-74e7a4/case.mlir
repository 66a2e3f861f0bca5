// RUN: mlir-opt %s --pass-pipeline='builtin.module(gpu.module(xegpu-wg-to-sg-distribute))'
gpu.module @m {
  gpu.func @k(%arg0: memref<2xf32>, %arg1: !xegpu.mem_desc<24x2xf32>) kernel {
    %c3 = arith.constant 3 : index
    %0 = gpu.subgroup_id : index
    %1 = arith.cmpi sge, %0, %c3 : index
    scf.if %1 {
      %cst = arith.constant {layout_result_0 = #xegpu.layout<sg_layout = [2, 1], sg_data = [4, 2]>} dense<1> : vector<24x2xindex>
      %c1 = arith.constant 1 : index
      %c1_0 = arith.constant 1 : index
      %2 = vector.create_mask %c1, %c1_0 {layout_result_0 = #xegpu.layout<sg_layout = [2, 1], sg_data = [4, 2]>} : vector<24x2xi1>
      %3 = xegpu.load %arg0[%cst], %2 <{chunk_size = 1 : i64, layout = #xegpu.layout<sg_layout = [2, 1], sg_data = [4, 2]>}> : memref<2xf32>, vector<24x2xindex>, vector<24x2xi1> -> vector<24x2xf32>
      xegpu.store_matrix %3, %arg1[0, 0] <{layout = #xegpu.layout<sg_layout = [2, 1], sg_data = [4, 2]>}>: vector<24x2xf32>, !xegpu.mem_desc<24x2xf32>
    } {sg_id_range = #xegpu.range<[3 : i64, 5 : i64]>}
    gpu.return
  }
}
