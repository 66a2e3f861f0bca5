"builtin.module"() ({
  "func.func"() <{function_type = (bf16, tensor<1xbf16>, tensor<1xf32>) -> tensor<1xf32>, sym_name = "f"}> ({
  ^bb0(%arg0: bf16, %arg1: tensor<1xbf16>, %arg2: tensor<1xf32>):
    %0 = "linalg.fill"(%arg0, %arg2) <{operandSegmentSizes = array<i32: 1, 1>}> ({
    ^bb0(%arg3: bf16, %arg4: f32):
      "linalg.yield"(%arg3) : (bf16) -> ()
    }) : (bf16, tensor<1xf32>) -> tensor<1xf32>
    "func.return"(%0) : (tensor<1xf32>) -> ()
  }) : () -> ()
}) : () -> ()