// RUN: mlir-opt %s --pass-pipeline='builtin.module(transform-interpreter)'
module {
  func.func @f(%arg0: tensor<2x2x3x1xbf16>, %arg1: tensor<4x2x2x1xbf16>, %arg2: tensor<2x4x3x2xbf16>, %arg3: tensor<2x2x2x2xbf16>, %arg4: tensor<2x2x?x2xbf16>) -> tensor<2x2x2x2xbf16> {
    %0 = tensor.empty() : tensor<2x4x3x2xbf16>
    %1 = linalg.add ins(%arg2, %arg2 : tensor<2x4x3x2xbf16>, tensor<2x4x3x2xbf16>) outs(%0 : tensor<2x4x3x2xbf16>) -> tensor<2x4x3x2xbf16>
    %2 = linalg.mmt4d ins(%arg0, %arg1 : tensor<2x2x3x1xbf16>, tensor<4x2x2x1xbf16>) outs(%1 : tensor<2x4x3x2xbf16>) -> tensor<2x4x3x2xbf16>
    %3 = linalg.conv_2d_nhwc_hwcf {chosen} ins(%2, %arg3 : tensor<2x4x3x2xbf16>, tensor<2x2x2x2xbf16>) outs(%arg4 : tensor<2x2x?x2xbf16>) -> tensor<2x2x?x2xbf16>
    %cast = tensor.cast %3 : tensor<2x2x?x2xbf16> to tensor<2x2x2x2xbf16>
    return %cast : tensor<2x2x2x2xbf16>
  }
  module attributes {transform.with_named_sequence} {
    "transform.named_sequence"() <{function_type = (!transform.any_op) -> (), sym_name = "__transform_main"}> ({
    ^bb0(%arg0: !transform.any_op):
      %0 = "transform.structured.match"(%arg0) <{op_attrs = {chosen}}> : (!transform.any_op) -> !transform.any_op
      %1:2 = "transform.structured.convert_conv2d_to_img2col"(%0) : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
      "transform.yield"() : () -> ()
    }) : () -> ()
  }
}
