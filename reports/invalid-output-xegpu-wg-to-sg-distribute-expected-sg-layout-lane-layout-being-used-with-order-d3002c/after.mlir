"builtin.module"() ({
  "gpu.module"() <{sym_name = "m"}> ({
    "gpu.func"() <{function_type = (f32, memref<1xf32>) -> ()}> ({
    ^bb0(%arg0: f32, %arg1: memref<1xf32>):
      %0 = "vector.broadcast"(%arg0) {layout_result_0 = #xegpu.layout<inst_data = [1, 1, 1], order = [2, 0, 1]>} : (f32) -> vector<4x1x1xf32>
      %1 = "gpu.subgroup_id"() : () -> index
      %2 = "arith.constant"() <{value = 2 : index}> : () -> index
      %3 = "arith.remui"(%1, %2) : (index, index) -> index
      %4 = "arith.divui"(%1, %2) : (index, index) -> index
      %5 = "arith.constant"() <{value = 3 : index}> : () -> index
      %6 = "arith.remui"(%4, %5) : (index, index) -> index
      %7 = "arith.divui"(%4, %5) : (index, index) -> index
      %8 = "arith.constant"() <{value = 1 : index}> : () -> index
      %9 = "arith.constant"() <{value = 0 : index}> : () -> index
      %10 = "arith.constant"() <{value = 4 : index}> : () -> index
      %11 = "arith.muli"(%6, %10) <{overflowFlags = #arith.overflow<none>}> : (index, index) -> index
      %12 = "arith.constant"() <{value = 0 : index}> : () -> index
      %13 = "arith.constant"() <{value = 12 : index}> : () -> index
      %14 = "arith.remui"(%11, %13) : (index, index) -> index
      %15 = "vector.step"() {layout_result_0 = #xegpu.slice<#xegpu.layout<inst_data = [1, 1, 1], order = [2, 0, 1]>, dims = [1, 2]>} : () -> vector<4xindex>
      %16 = "vector.broadcast"(%14) {layout_result_0 = #xegpu.slice<#xegpu.layout<inst_data = [1, 1, 1], order = [2, 0, 1]>, dims = [1, 2]>} : (index) -> vector<4xindex>
      %17 = "arith.addi"(%15, %16) <{overflowFlags = #arith.overflow<none>}> {layout_result_0 = #xegpu.slice<#xegpu.layout<inst_data = [1, 1, 1], order = [2, 0, 1]>, dims = [1, 2]>} : (vector<4xindex>, vector<4xindex>) -> vector<4xindex>
      %18 = "vector.shape_cast"(%17) {layout_result_0 = #xegpu.layout<inst_data = [1, 1, 1], order = [2, 0, 1]>} : (vector<4xindex>) -> vector<4x1x1xindex>
      %19 = "vector.broadcast"(%18) {layout_result_0 = #xegpu.layout<inst_data = [1, 1, 1], order = [2, 0, 1]>} : (vector<4x1x1xindex>) -> vector<4x1x1xindex>
      %20 = "arith.constant"() <{value = 0 : index}> : () -> index
      %21 = "arith.constant"() <{value = 0 : index}> : () -> index
      %22 = "arith.constant"() <{value = 0 : index}> : () -> index
      %23 = "gpu.subgroup_id"() : () -> index
      %24 = "arith.constant"() <{value = 2 : index}> : () -> index
      %25 = "arith.remui"(%23, %24) : (index, index) -> index
      %26 = "arith.divui"(%23, %24) : (index, index) -> index
      %27 = "arith.constant"() <{value = 3 : index}> : () -> index
      %28 = "arith.remui"(%26, %27) : (index, index) -> index
      %29 = "arith.divui"(%26, %27) : (index, index) -> index
      %30 = "arith.constant"() <{value = 1 : index}> : () -> index
      %31 = "arith.constant"() <{value = 0 : index}> : () -> index
      %32 = "arith.constant"() <{value = 4 : index}> : () -> index
      %33 = "arith.muli"(%28, %32) <{overflowFlags = #arith.overflow<none>}> : (index, index) -> index
      %34 = "arith.constant"() <{value = 1 : index}> : () -> index
      %35 = "arith.constant"() <{value = 1 : index}> : () -> index
      %36 = "arith.constant"() <{value = 0 : index}> : () -> index
      %37 = "arith.constant"() <{value = 0 : index}> : () -> index
      %38 = "arith.constant"() <{value = 0 : index}> : () -> index
      %39 = "arith.constant"() <{value = 12 : index}> : () -> index
      %40 = "arith.remui"(%33, %39) : (index, index) -> index
      %41 = "arith.constant"() <{value = 1 : index}> : () -> index
      %42 = "arith.constant"() <{value = 0 : index}> : () -> index
      %43 = "arith.constant"() <{value = 2 : index}> : () -> index
      %44 = "arith.remui"(%25, %43) : (index, index) -> index
      %45 = "arith.constant"() <{value = 4 : index}> : () -> index
      %46 = "arith.subi"(%20, %40) <{overflowFlags = #arith.overflow<none>}> : (index, index) -> index
      %47 = "arith.constant"() <{value = 0 : index}> : () -> index
      %48 = "arith.maxsi"(%46, %47) : (index, index) -> index
      %49 = "arith.minsi"(%48, %45) : (index, index) -> index
      %50 = "arith.constant"() <{value = 1 : index}> : () -> index
      %51 = "arith.subi"(%21, %42) <{overflowFlags = #arith.overflow<none>}> : (index, index) -> index
      %52 = "arith.constant"() <{value = 0 : index}> : () -> index
      %53 = "arith.maxsi"(%51, %52) : (index, index) -> index
      %54 = "arith.minsi"(%53, %50) : (index, index) -> index
      %55 = "arith.constant"() <{value = 1 : index}> : () -> index
      %56 = "arith.subi"(%22, %44) <{overflowFlags = #arith.overflow<none>}> : (index, index) -> index
      %57 = "arith.constant"() <{value = 0 : index}> : () -> index
      %58 = "arith.maxsi"(%56, %57) : (index, index) -> index
      %59 = "arith.minsi"(%58, %55) : (index, index) -> index
      %60 = "vector.create_mask"(%49, %54, %59) {layout_result_0 = #xegpu.layout<inst_data = [1, 1, 1], order = [2, 0, 1]>} : (index, index, index) -> vector<4x1x1xi1>
      "xegpu.store"(%0, %arg1, %19, %60) <{chunk_size = 1 : i64, layout = #xegpu.layout<inst_data = [1, 1, 1], order = [2, 0, 1]>}> {layout_operand_0 = #xegpu.layout<inst_data = [1, 1, 1], order = [2, 0, 1]>, layout_operand_2 = #xegpu.layout<inst_data = [1, 1, 1], order = [2, 0, 1]>, layout_operand_3 = #xegpu.layout<inst_data = [1, 1, 1], order = [2, 0, 1]>} : (vector<4x1x1xf32>, memref<1xf32>, vector<4x1x1xindex>, vector<4x1x1xi1>) -> ()
      "gpu.return"() : () -> ()
    }) {gpu.kernel, sym_name = "k", workgroup_attributions = 0 : i64} : () -> ()
  }) : () -> ()
}) : () -> ()