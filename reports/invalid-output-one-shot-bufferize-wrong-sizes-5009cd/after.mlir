"builtin.module"() ({
  "func.func"() <{function_type = (tensor<27xi32>, index) -> tensor<3x1x3x3x1xi32>, sym_name = "f"}> ({
  ^bb0(%arg0: tensor<27xi32>, %arg1: index):
    %0 = "bufferization.to_buffer"(%arg0) : (tensor<27xi32>) -> memref<27xi32, strided<[?], offset: ?>>
    %1 = "memref.expand_shape"(%0, %arg1) <{reassociation = [[0, 1, 2, 3, 4]], static_output_shape = array<i64: 3, 1, -9223372036854775808, 3, 1>}> : (memref<27xi32, strided<[?], offset: ?>>, index) -> memref<3x1x3x3x1xi32, strided<[?, ?, ?, ?, ?], offset: ?>>
    %2 = "memref.alloc"() <{alignment = 64 : i64, operandSegmentSizes = array<i32: 0, 0>}> : () -> memref<3x1x3x3x1xi32>
    "memref.copy"(%1, %2) : (memref<3x1x3x3x1xi32, strided<[?, ?, ?, ?, ?], offset: ?>>, memref<3x1x3x3x1xi32>) -> ()
    %3 = "bufferization.to_tensor"(%2) : (memref<3x1x3x3x1xi32>) -> tensor<3x1x3x3x1xi32>
    "func.return"(%3) : (tensor<3x1x3x3x1xi32>) -> ()
  }) : () -> ()
}) : () -> ()