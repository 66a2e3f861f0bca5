// RUN: mlir-opt %s --pass-pipeline='builtin.module()'
%v0 = linalg.elementwise kind=#linalg.elementwise_kind<sub> indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> ()>, affine_map<(d0, d1) -> (d0, d1)>] ins(%a0, %a1 : tensor<1x1xindex>, tensor<f32>) outs(%a2 : tensor<1x1xindex>) -> tensor<1x1xindex>
