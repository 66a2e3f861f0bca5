"builtin.module"() ({
  "gpu.module"() <{sym_name = "m"}> ({
    "gpu.func"() <{function_type = (!xegpu.mem_desc<2x2xf32>, !xegpu.mem_desc<4x2xf32>, !xegpu.mem_desc<2x2xf32>) -> ()}> ({
    ^bb0(%arg0: !xegpu.mem_desc<2x2xf32>, %arg1: !xegpu.mem_desc<4x2xf32>, %arg2: !xegpu.mem_desc<2x2xf32>):
      %0 = "arith.constant"() <{value = dense<1.000000e+00> : vector<4xf32>}> : () -> vector<4xf32>
      %1 = "arith.constant"() <{value = dense<1.000000e+00> : vector<2x4xf32>}> : () -> vector<2x4xf32>
      %2 = "gpu.subgroup_id"() : () -> index
      %3 = "arith.constant"() <{value = 1 : index}> : () -> index
      %4 = "arith.constant"() <{value = 0 : index}> : () -> index
      %5 = "arith.constant"() <{value = 4 : index}> : () -> index
      %6 = "arith.remui"(%2, %5) : (index, index) -> index
      %7 = "arith.constant"() <{value = 4 : index}> : () -> index
      %8 = "arith.muli"(%6, %7) <{overflowFlags = #arith.overflow<none>}> : (index, index) -> index
      %9 = "arith.constant"() <{value = 2 : index}> : () -> index
      %10 = "arith.constant"() <{value = 0 : index}> : () -> index
      %11 = "arith.constant"() <{value = 0 : index}> : () -> index
      %12 = "arith.constant"() <{value = 0 : index}> : () -> index
      %13 = "arith.constant"() <{value = 4 : index}> : () -> index
      %14 = "arith.remui"(%8, %13) : (index, index) -> index
      %15 = "arith.constant"() <{value = 2 : index}> : () -> index
      %16 = "arith.constant"() <{value = 0 : index}> : () -> index
      %17 = "arith.constant"() <{value = 0 : index}> : () -> index
      %18 = "arith.constant"() <{value = 0 : index}> : () -> index
      %19 = "arith.constant"() <{value = 0 : index}> : () -> index
      %20 = "xegpu.load_matrix"(%arg1, %14, %18) <{const_offsets = array<i64: -9223372036854775808, -9223372036854775808>}> : (!xegpu.mem_desc<4x2xf32>, index, index) -> vector<4x2xf32>
      %21 = "gpu.subgroup_id"() : () -> index
      %22 = "arith.constant"() <{value = 1 : index}> : () -> index
      %23 = "arith.constant"() <{value = 0 : index}> : () -> index
      %24 = "arith.constant"() <{value = 4 : index}> : () -> index
      %25 = "arith.remui"(%21, %24) : (index, index) -> index
      %26 = "arith.constant"() <{value = 1 : index}> : () -> index
      %27 = "arith.constant"() <{value = 2 : index}> : () -> index
      %28 = "arith.constant"() <{value = 0 : index}> : () -> index
      %29 = "arith.constant"() <{value = 0 : index}> : () -> index
      %30 = "arith.constant"() <{value = 0 : index}> : () -> index
      %31 = "arith.constant"() <{value = 2 : index}> : () -> index
      %32 = "arith.remui"(%25, %31) : (index, index) -> index
      %33 = "arith.constant"() <{value = 2 : index}> : () -> index
      %34 = "arith.constant"() <{value = 0 : index}> : () -> index
      %35 = "arith.constant"() <{value = 0 : index}> : () -> index
      %36 = "arith.constant"() <{value = 0 : index}> : () -> index
      %37 = "arith.constant"() <{value = 0 : index}> : () -> index
      %38 = "xegpu.load_matrix"(%arg2, %32, %36) <{const_offsets = array<i64: -9223372036854775808, -9223372036854775808>}> : (!xegpu.mem_desc<2x2xf32>, index, index) -> vector<1x2xf32>
      %39 = "xegpu.dpas"(%1, %20, %38) : (vector<2x4xf32>, vector<4x2xf32>, vector<1x2xf32>) -> vector<2x2xf32>
      %40 = "gpu.subgroup_id"() : () -> index
      %41 = "arith.constant"() <{value = 1 : index}> : () -> index
      %42 = "arith.constant"() <{value = 0 : index}> : () -> index
      %43 = "arith.constant"() <{value = 4 : index}> : () -> index
      %44 = "arith.remui"(%40, %43) : (index, index) -> index
      %45 = "arith.constant"() <{value = 1 : index}> : () -> index
      %46 = "arith.constant"() <{value = 2 : index}> : () -> index
      %47 = "arith.constant"() <{value = 0 : index}> : () -> index
      %48 = "arith.constant"() <{value = 0 : index}> : () -> index
      %49 = "arith.constant"() <{value = 0 : index}> : () -> index
      %50 = "arith.constant"() <{value = 2 : index}> : () -> index
      %51 = "arith.remui"(%44, %50) : (index, index) -> index
      %52 = "arith.constant"() <{value = 2 : index}> : () -> index
      %53 = "arith.constant"() <{value = 0 : index}> : () -> index
      %54 = "arith.constant"() <{value = 0 : index}> : () -> index
      %55 = "arith.constant"() <{value = 0 : index}> : () -> index
      %56 = "arith.constant"() <{value = 0 : index}> : () -> index
      "xegpu.store_matrix"(%39, %arg0, %51, %55) <{const_offsets = array<i64: -9223372036854775808, -9223372036854775808>}> : (vector<2x2xf32>, !xegpu.mem_desc<2x2xf32>, index, index) -> ()
      "gpu.return"() : () -> ()
    }) {gpu.kernel, sym_name = "k", workgroup_attributions = 0 : i64} : () -> ()
  }) : () -> ()
}) : () -> ()