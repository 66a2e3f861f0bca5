"builtin.module"() ({
  "gpu.module"() <{sym_name = "m"}> ({
    "gpu.func"() <{function_type = (memref<6xi32>) -> ()}> ({
    ^bb0(%arg0: memref<6xi32>):
      %0 = "arith.constant"() <{value = dense<0> : vector<2xindex>}> : () -> vector<2xindex>
      %1 = "arith.constant"() <{value = dense<0> : vector<6xi32>}> : () -> vector<6xi32>
      %2 = "arith.constant"() <{value = 0 : index}> : () -> index
      %3 = "gpu.subgroup_id"() : () -> index
      %4 = "arith.constant"() <{value = 1 : index}> : () -> index
      %5 = "arith.constant"() <{value = 0 : index}> : () -> index
      %6 = "arith.constant"() <{value = 3 : index}> : () -> index
      %7 = "arith.remui"(%3, %6) : (index, index) -> index
      %8 = "arith.constant"() <{value = 2 : index}> : () -> index
      %9 = "arith.muli"(%7, %8) <{overflowFlags = #arith.overflow<none>}> : (index, index) -> index
      %10 = "arith.constant"() <{value = 0 : index}> : () -> index
      %11 = "arith.constant"() <{value = 6 : index}> : () -> index
      %12 = "arith.remui"(%9, %11) : (index, index) -> index
      %13 = "vector.step"() : () -> vector<2xindex>
      %14 = "vector.broadcast"(%12) : (index) -> vector<2xindex>
      %15 = "arith.addi"(%13, %14) <{overflowFlags = #arith.overflow<none>}> : (vector<2xindex>, vector<2xindex>) -> vector<2xindex>
      %16 = "gpu.subgroup_id"() : () -> index
      %17 = "arith.constant"() <{value = 1 : index}> : () -> index
      %18 = "arith.constant"() <{value = 0 : index}> : () -> index
      %19 = "arith.constant"() <{value = 3 : index}> : () -> index
      %20 = "arith.remui"(%16, %19) : (index, index) -> index
      %21 = "arith.constant"() <{value = 2 : index}> : () -> index
      %22 = "arith.muli"(%20, %21) <{overflowFlags = #arith.overflow<none>}> : (index, index) -> index
      %23 = "arith.constant"() <{value = 0 : index}> : () -> index
      %24 = "arith.constant"() <{value = 6 : index}> : () -> index
      %25 = "arith.remui"(%22, %24) : (index, index) -> index
      %26 = "arith.constant"() <{value = 2 : index}> : () -> index
      %27 = "arith.subi"(%2, %25) <{overflowFlags = #arith.overflow<none>}> : (index, index) -> index
      %28 = "arith.constant"() <{value = 0 : index}> : () -> index
      %29 = "arith.maxsi"(%27, %28) : (index, index) -> index
      %30 = "arith.minsi"(%29, %26) : (index, index) -> index
      %31 = "vector.create_mask"(%30) : (index) -> vector<2xi1>
      "xegpu.store"(%1, %arg0, %15, %31) <{chunk_size = 1 : i64}> : (vector<6xi32>, memref<6xi32>, vector<2xindex>, vector<2xi1>) -> ()
      "gpu.return"() : () -> ()
    }) {gpu.kernel, sym_name = "k", workgroup_attributions = 0 : i64} : () -> ()
  }) : () -> ()
}) : () -> ()