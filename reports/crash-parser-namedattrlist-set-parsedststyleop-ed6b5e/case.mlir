// RUN: mlir-opt %s --pass-pipeline='builtin.module()'
%v1 = linalg.transpose ins(%a0 : tensor<1x1xf32>) outs(%v0 : tensor<1x1xf32>) permutation = [1, ?]
