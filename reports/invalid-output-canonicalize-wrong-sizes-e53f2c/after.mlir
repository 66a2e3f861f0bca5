"builtin.module"() ({
  "func.func"() <{function_type = (tensor<?xi8>) -> tensor<?xi8>, sym_name = "f"}> ({
  ^bb0(%arg0: tensor<?xi8>):
    %0 = "arith.constant"() <{value = dense<0> : tensor<?xi8>}> : () -> tensor<?xi8>
    "func.return"(%0) : (tensor<?xi8>) -> ()
  }) : () -> ()
}) : () -> ()