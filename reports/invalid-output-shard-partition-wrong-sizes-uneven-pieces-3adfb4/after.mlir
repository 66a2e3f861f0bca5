"builtin.module"() ({
  "shard.grid"() <{shape = array<i64: 2>, sym_name = "g"}> : () -> ()
  "func.func"() <{function_type = (tensor<0x1xi32>, tensor<0x1xi32>) -> tensor<0x1xi32>, sym_name = "f"}> ({
  ^bb0(%arg0: tensor<0x1xi32>, %arg1: tensor<0x1xi32>):
    %0 = "tosa.add"(%arg1, %arg0) : (tensor<0x1xi32>, tensor<0x1xi32>) -> tensor<0x1xi32>
    "func.return"(%0) : (tensor<0x1xi32>) -> ()
  }) : () -> ()
}) : () -> ()