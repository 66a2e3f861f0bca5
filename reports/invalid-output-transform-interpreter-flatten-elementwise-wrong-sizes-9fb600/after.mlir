"builtin.module"() ({
  "func.func"() <{function_type = (tensor<1x1x1xf32>, tensor<1x1x1xf32>) -> tensor<1x1x1xf32>, sym_name = "f"}> ({
  ^bb0(%arg1: tensor<1x1x1xf32>, %arg2: tensor<1x1x1xf32>):
    %2 = "tensor.collapse_shape"(%arg1) <{reassociation = []}> : (tensor<1x1x1xf32>) -> tensor<f32>
    %3 = "tensor.collapse_shape"(%arg2) <{reassociation = [[0, 1, 2]]}> : (tensor<1x1x1xf32>) -> tensor<1xf32>
    %4 = "linalg.transpose"(%2, %3) <{permutation = array<i64: 2, 0, 1>}> ({
    ^bb0(%arg3: f32, %arg4: f32):
      "linalg.yield"(%arg3) : (f32) -> ()
    }) {chosen} : (tensor<f32>, tensor<1xf32>) -> tensor<1xf32>
    %5 = "tensor.expand_shape"(%4) <{reassociation = [[0, 1, 2]], static_output_shape = array<i64: 1, 1, 1>}> : (tensor<1xf32>) -> tensor<1x1x1xf32>
    "func.return"(%5) : (tensor<1x1x1xf32>) -> ()
  }) : () -> ()
  "builtin.module"() ({
    "transform.named_sequence"() <{function_type = (!transform.any_op) -> (), sym_name = "__transform_main"}> ({
    ^bb0(%arg0: !transform.any_op):
      %0 = "transform.structured.match"(%arg0) <{op_attrs = {chosen}}> : (!transform.any_op) -> !transform.any_op
      %1 = "transform.structured.flatten_elementwise"(%0) : (!transform.any_op) -> !transform.any_op
      "transform.yield"() : () -> ()
    }) : () -> ()
  }) {transform.with_named_sequence} : () -> ()
}) : () -> ()