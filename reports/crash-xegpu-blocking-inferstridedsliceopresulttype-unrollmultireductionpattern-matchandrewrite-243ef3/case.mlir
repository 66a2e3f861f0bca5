// RUN: mlir-opt %s --pass-pipeline='builtin.module(gpu.module(xegpu-blocking))'
gpu.module @m {
  gpu.func @k(%arg0: memref<1xi32>, %arg1: !xegpu.mem_desc<1x6xi32>, %arg2: memref<1xi32>) kernel {
    %0 = xegpu.load_matrix %arg1[0, 0] <{layout = #xegpu.layout<inst_data = [1, 2]>}>: !xegpu.mem_desc<1x6xi32> -> vector<1x6xi32>
    %c1 = arith.constant 1 : index
    %1 = vector.step {layout_result_0 = #xegpu.slice<#xegpu.layout<inst_data = [1, 2]>, dims = [1]>} : vector<1xindex>
    %2 = vector.create_mask %c1 {layout_result_0 = #xegpu.slice<#xegpu.layout<inst_data = [1, 2]>, dims = [1]>} : vector<1xi1>
    %3 = xegpu.load %arg2[%1], %2 <{layout = #xegpu.slice<#xegpu.layout<inst_data = [1, 2]>, dims = [1]>}> : memref<1xi32>, vector<1xindex>, vector<1xi1> -> vector<1xi32>
    %4 = vector.multi_reduction <xor>, %0, %3 {layout_result_0 = #xegpu.slice<#xegpu.layout<inst_data = [1, 2]>, dims = [1]>} [1] : vector<1x6xi32> to vector<1xi32>
    %c1_0 = arith.constant 1 : index
    %5 = vector.step {layout_result_0 = #xegpu.slice<#xegpu.layout<inst_data = [1, 2]>, dims = [1]>} : vector<1xindex>
    %6 = vector.create_mask %c1_0 {layout_result_0 = #xegpu.slice<#xegpu.layout<inst_data = [1, 2]>, dims = [1]>} : vector<1xi1>
    xegpu.store %4, %arg0[%5], %6 <{layout = #xegpu.slice<#xegpu.layout<inst_data = [1, 2]>, dims = [1]>}> : vector<1xi32>, memref<1xi32>, vector<1xindex>, vector<1xi1>
    gpu.return
  }
}
