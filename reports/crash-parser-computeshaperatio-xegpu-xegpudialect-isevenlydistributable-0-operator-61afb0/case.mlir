// RUN: mlir-opt %s --pass-pipeline='builtin.module()'
%v7 = xegpu.create_nd_tdesc %a0 : memref<1xi32> -> !xegpu.tensor_desc<1xi32, #xegpu.layout<sg_layout = [2], sg_data = [0]>>
