"builtin.module"() ({
  "shard.grid"() <{shape = array<i64: 2>, sym_name = "g"}> : () -> ()
  "func.func"() <{function_type = (tensor<2x2x2xf32>, tensor<1x1x2xf32>) -> tensor<2x1x2xf32>, sym_name = "f"}> ({
  ^bb0(%arg0: tensor<2x2x2xf32>, %arg1: tensor<1x1x2xf32>):
    %0 = "tosa.maximum"(%arg0, %arg1) <{nan_mode = #tosa.nan_mode<PROPAGATE>}> : (tensor<2x2x2xf32>, tensor<1x1x2xf32>) -> tensor<2x1x2xf32>
    "func.return"(%0) : (tensor<2x1x2xf32>) -> ()
  }) : () -> ()
}) : () -> ()