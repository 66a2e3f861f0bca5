"builtin.module"() ({
  "func.func"() <{function_type = (tensor<1x2xi8>, tensor<1x1xi32>, tensor<1x2xi8>) -> tensor<1x1xi32>, sym_name = "f"}> ({
  ^bb0(%arg0: tensor<1x2xi8>, %arg1: tensor<1x1xi32>, %arg2: tensor<1x2xi8>):
    %0 = "linalg.matmul"(%arg2, %arg0, %arg1) <{indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d2)>, affine_map<(d0, d1, d2) -> (d2, d1)>, affine_map<(d0, d1, d2) -> (d0, d1)>], operandSegmentSizes = array<i32: 2, 1>}> ({
    ^bb0(%arg3: i8, %arg4: i8, %arg5: i32):
      %1 = "arith.extsi"(%arg3) : (i8) -> i32
      %2 = "arith.extsi"(%arg4) : (i8) -> i32
      %3 = "arith.muli"(%1, %2) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      %4 = "arith.addi"(%arg5, %3) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      "linalg.yield"(%4) : (i32) -> ()
    }) : (tensor<1x2xi8>, tensor<1x2xi8>, tensor<1x1xi32>) -> tensor<1x1xi32>
    "func.return"(%0) : (tensor<1x1xi32>) -> ()
  }) : () -> ()
}) : () -> ()