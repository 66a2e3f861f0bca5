// RUN: mlir-opt %s --pass-pipeline='builtin.module(gpu.module(xegpu-wg-to-sg-distribute))'
gpu.module @m {
  gpu.func @k(%arg0: memref<1xi32>, %arg1: !xegpu.mem_desc<1x54xi32>, %arg2: !xegpu.mem_desc<1x54xi32>) kernel attributes {known_grid_size = array<i32: 2, 1, 1>} {
    %cst = arith.constant {layout_result_0 = #xegpu.layout<sg_layout = [1, 6, 1], sg_data = [1, 1, 3]>} dense<0> : vector<1x18x3xindex>
    %cst_0 = arith.constant {layout_result_0 = #xegpu.layout<sg_layout = [1, 6, 1], sg_data = [1, 1, 3]>} dense<true> : vector<1x18x3xi1>
    %0 = xegpu.create_tdesc %arg0, %cst : memref<1xi32>, vector<1x18x3xindex> -> !xegpu.tensor_desc<1x18x3xi32, #xegpu.scatter_tdesc_attr<>, #xegpu.layout<sg_layout = [1, 6, 1], sg_data = [1, 1, 3]>>
    %1 = xegpu.load %0, %cst_0  : !xegpu.tensor_desc<1x18x3xi32, #xegpu.scatter_tdesc_attr<>, #xegpu.layout<sg_layout = [1, 6, 1], sg_data = [1, 1, 3]>>, vector<1x18x3xi1> -> vector<1x18x3xi32>
    %c0 = arith.constant 0 : index
    %c3 = arith.constant 3 : index
    %c1 = arith.constant 1 : index
    %2 = scf.for %arg3 = %c0 to %c3 step %c1 iter_args(%arg4 = %1) -> (vector<1x18x3xi32>) {
      %5 = xegpu.load_matrix %arg1[0, 0] <{layout = #xegpu.layout<sg_layout = [1, 6], sg_data = [1, 3]>}>: !xegpu.mem_desc<1x54xi32> -> vector<1x54xi32>
      %6 = vector.shape_cast %5 {layout_result_0 = #xegpu.layout<sg_layout = [1, 6, 1], sg_data = [1, 1, 3]>} : vector<1x54xi32> to vector<1x18x3xi32>
      scf.yield %6 : vector<1x18x3xi32>
    } {layout_result_0 = #xegpu.layout<sg_layout = [1, 6, 1], sg_data = [1, 1, 3]>}
    %c0_1 = arith.constant 0 : index
    %c1_2 = arith.constant 1 : index
    %c2 = arith.constant 2 : index
    %3:2 = scf.while (%arg3 = %2, %arg4 = %c0_1) : (vector<1x18x3xi32>, index) -> (vector<1x18x3xi32>, index) {
      %5 = arith.cmpi slt, %arg4, %c2 : index
      scf.condition(%5) %arg3, %arg4 : vector<1x18x3xi32>, index
    } do {
    ^bb0(%arg3: vector<1x18x3xi32>, %arg4: index):
      %5 = arith.addi %arg4, %c1_2 : index
      scf.yield %arg3, %5 : vector<1x18x3xi32>, index
    } attributes {layout_result_0 = #xegpu.layout<sg_layout = [1, 6, 1], sg_data = [1, 1, 3]>}
    %4 = vector.shape_cast %3#0 {layout_result_0 = #xegpu.layout<sg_layout = [1, 6], sg_data = [1, 3]>} : vector<1x18x3xi32> to vector<1x54xi32>
    xegpu.store_matrix %4, %arg2[0, 0] <{layout = #xegpu.layout<sg_layout = [1, 6], sg_data = [1, 3]>}>: vector<1x54xi32>, !xegpu.mem_desc<1x54xi32>
    gpu.return
  }
}
