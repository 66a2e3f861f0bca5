"builtin.module"() ({
  "func.func"() <{function_type = (tensor<?x?xi32>, tensor<1xi32>) -> tensor<?x?xi32>, sym_name = "f"}> ({
  ^bb0(%arg0: tensor<?x?xi32>, %arg1: tensor<1xi32>):
    %0 = "linalg.broadcast"(%arg1, %arg0) <{dimensions = array<i64: 0>}> ({
    ^bb0(%arg2: i32, %arg3: i32):
      "linalg.yield"(%arg2) : (i32) -> ()
    }) : (tensor<1xi32>, tensor<?x?xi32>) -> tensor<?x?xi32>
    "func.return"(%0) : (tensor<?x?xi32>) -> ()
  }) : () -> ()
}) : () -> ()