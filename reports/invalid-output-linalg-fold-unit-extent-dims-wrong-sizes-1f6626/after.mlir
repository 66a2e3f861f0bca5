"builtin.module"() ({
  "func.func"() <{function_type = (memref<2xf32>, memref<1xf32>, memref<3xf32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: memref<2xf32>, %arg1: memref<1xf32>, %arg2: memref<3xf32>):
    %0 = "memref.collapse_shape"(%arg1) <{reassociation = []}> : (memref<1xf32>) -> memref<f32>
    "linalg.generic"(%arg2, %arg0, %0) <{indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>, affine_map<(d0) -> ()>], iterator_types = [#linalg.iterator_type<reduction>], operandSegmentSizes = array<i32: 2, 1>}> ({
    ^bb0(%arg3: f32, %arg4: f32, %arg5: f32):
      "linalg.yield"(%arg5) : (f32) -> ()
    }) : (memref<3xf32>, memref<2xf32>, memref<f32>) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()