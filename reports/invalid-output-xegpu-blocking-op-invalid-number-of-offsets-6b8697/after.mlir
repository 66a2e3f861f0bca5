"builtin.module"() ({
  "gpu.module"() <{sym_name = "m"}> ({
    "gpu.func"() <{function_type = (memref<1x1xf32>, memref<1x1xf32>) -> ()}> ({
    ^bb0(%arg0: memref<1x1xf32>, %arg1: memref<1x1xf32>):
      %0 = "arith.constant"() <{value = 0 : index}> : () -> index
      %1 = "xegpu.create_nd_tdesc"(%arg1) <{const_offsets = array<i64>, operandSegmentSizes = array<i32: 1, 0, 0, 0>}> : (memref<1x1xf32>) -> !xegpu.tensor_desc<1x1xf32>
      %2 = "xegpu.load_nd"(%1, %0, %0) <{const_offsets = array<i64: -9223372036854775808, -9223372036854775808>}> : (!xegpu.tensor_desc<1x1xf32>, index, index) -> vector<1x1xf32>
      %3 = "xegpu.create_nd_tdesc"(%arg0, %0, %0) <{const_offsets = array<i64: -9223372036854775808, -9223372036854775808>, operandSegmentSizes = array<i32: 1, 2, 0, 0>}> : (memref<1x1xf32>, index, index) -> !xegpu.tensor_desc<1x1xf32>
      %4 = "builtin.unrealized_conversion_cast"(%3) {__xegpu_blocking_tile_shape__ = array<i64: 1, 1>, __xegpu_blocking_unpack__} : (!xegpu.tensor_desc<1x1xf32>) -> !xegpu.tensor_desc<1x1xf32, #xegpu.layout<inst_data = [1, 1]>>
      %5 = "builtin.unrealized_conversion_cast"(%4) {__xegpu_blocking_pack__, __xegpu_blocking_tile_shape__ = array<i64>} : (!xegpu.tensor_desc<1x1xf32, #xegpu.layout<inst_data = [1, 1]>>) -> !xegpu.tensor_desc<f32>
      %6 = "xegpu.update_nd_offset"(%5, %0) <{const_offsets = array<i64: -9223372036854775808, 2>}> : (!xegpu.tensor_desc<f32>, index) -> !xegpu.tensor_desc<f32>
      %7 = "vector.shape_cast"(%2) : (vector<1x1xf32>) -> vector<f32>
      "xegpu.store_nd"(%7, %6) : (vector<f32>, !xegpu.tensor_desc<f32>) -> ()
      "gpu.return"() : () -> ()
    }) {gpu.kernel, sym_name = "k", workgroup_attributions = 0 : i64} : () -> ()
  }) : () -> ()
}) : () -> ()