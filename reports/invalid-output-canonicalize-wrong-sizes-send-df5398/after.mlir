"builtin.module"() ({
  "shard.grid"() <{shape = array<i64: 2>, sym_name = "g"}> : () -> ()
  "func.func"() <{function_type = (tensor<?x1xi32>) -> tensor<?x1xi32>, sym_name = "f"}> ({
  ^bb0(%arg0: tensor<?x1xi32>):
    %0 = "arith.constant"() <{value = dense<0> : tensor<?x1xi32>}> : () -> tensor<?x1xi32>
    %1 = "shard.send"(%0) <{destination = array<i64: 0>, grid = @g, grid_axes = array<i16: 0>}> : (tensor<?x1xi32>) -> tensor<?x1xi32>
    "func.return"(%arg0) : (tensor<?x1xi32>) -> ()
  }) : () -> ()
}) : () -> ()