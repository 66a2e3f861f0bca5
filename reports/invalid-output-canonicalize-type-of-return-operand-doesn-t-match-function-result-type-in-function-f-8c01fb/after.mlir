"builtin.module"() ({
  "func.func"() <{function_type = (f32, index, index, tensor<1x1xi8>, tensor<1x1xf32>) -> i8, sym_name = "f"}> ({
  ^bb0(%arg0: f32, %arg1: index, %arg2: index, %arg3: tensor<1x1xi8>, %arg4: tensor<1x1xf32>):
    "func.return"(%arg0) : (f32) -> ()
  }) : () -> ()
}) : () -> ()