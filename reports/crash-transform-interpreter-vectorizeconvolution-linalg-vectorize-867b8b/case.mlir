// RUN: mlir-opt %s --pass-pipeline='builtin.module(transform-interpreter)'
module {
  func.func @f(%arg0: memref<1x1x1xf32>, %arg1: memref<1x1xf32>, %arg2: memref<1x1x1xi32>) {
    linalg.depthwise_conv_1d_nwc_wc {chosen} ins(%arg0, %arg1 : memref<1x1x1xf32>, memref<1x1xf32>) outs(%arg2 : memref<1x1x1xi32>)
    return
  }
  module attributes {transform.with_named_sequence} {
    "transform.named_sequence"() <{function_type = (!transform.any_op) -> (), sym_name = "__transform_main"}> ({
    ^bb0(%arg0: !transform.any_op):
      %0 = "transform.structured.match"(%arg0) <{op_attrs = {chosen}}> : (!transform.any_op) -> !transform.any_op
      "transform.structured.vectorize"(%0) : (!transform.any_op) -> ()
      "transform.yield"() : () -> ()
    }) : () -> ()
  }
}
