// RUN: mlir-opt %s --pass-pipeline='builtin.module()'
xegpu.store_nd %v2, %v3[%v4] <{layout = #xegpu.layout<sg_layout = [1], sg_data = [4]>}> : vector<1xi32>, !xegpu.tensor_desc<1xindex, #xegpu.layout<sg_layout = [1], sg_data = [4]>>
