"builtin.module"() ({
  "gpu.module"() <{sym_name = "m"}> ({
    "gpu.func"() <{function_type = (memref<16xf32>, memref<16xf32>) -> ()}> ({
    ^bb0(%arg0: memref<16xf32>, %arg1: memref<16xf32>):
      %0 = "arith.constant"() <{value = 1 : index}> : () -> index
      %1 = "gpu.subgroup_id"() : () -> index
      %2 = "arith.constant"() <{value = 4 : index}> : () -> index
      %3 = "arith.remui"(%1, %2) : (index, index) -> index
      %4 = "arith.constant"() <{value = 2 : index}> : () -> index
      %5 = "arith.muli"(%3, %4) <{overflowFlags = #arith.overflow<none>}> : (index, index) -> index
      %6 = "arith.constant"() <{value = 0 : index}> : () -> index
      %7 = "arith.constant"() <{value = 16 : index}> : () -> index
      %8 = "arith.remui"(%5, %7) : (index, index) -> index
      %9 = "arith.constant"() <{value = 8 : index}> : () -> index
      %10 = "arith.addi"(%5, %9) <{overflowFlags = #arith.overflow<none>}> : (index, index) -> index
      %11 = "arith.constant"() <{value = 16 : index}> : () -> index
      %12 = "arith.remui"(%10, %11) : (index, index) -> index
      %13 = "vector.step"() : () -> vector<2xindex>
      %14 = "vector.broadcast"(%8) : (index) -> vector<2xindex>
      %15 = "arith.addi"(%13, %14) <{overflowFlags = #arith.overflow<none>}> : (vector<2xindex>, vector<2xindex>) -> vector<2xindex>
      %16 = "vector.broadcast"(%12) : (index) -> vector<2xindex>
      %17 = "arith.addi"(%13, %16) <{overflowFlags = #arith.overflow<none>}> : (vector<2xindex>, vector<2xindex>) -> vector<2xindex>
      %18 = "gpu.subgroup_id"() : () -> index
      %19 = "arith.constant"() <{value = 4 : index}> : () -> index
      %20 = "arith.remui"(%18, %19) : (index, index) -> index
      %21 = "arith.constant"() <{value = 2 : index}> : () -> index
      %22 = "arith.muli"(%20, %21) <{overflowFlags = #arith.overflow<none>}> : (index, index) -> index
      %23 = "arith.constant"() <{value = 0 : index}> : () -> index
      %24 = "arith.constant"() <{value = 16 : index}> : () -> index
      %25 = "arith.remui"(%22, %24) : (index, index) -> index
      %26 = "arith.constant"() <{value = 8 : index}> : () -> index
      %27 = "arith.addi"(%22, %26) <{overflowFlags = #arith.overflow<none>}> : (index, index) -> index
      %28 = "arith.constant"() <{value = 16 : index}> : () -> index
      %29 = "arith.remui"(%27, %28) : (index, index) -> index
      %30 = "arith.constant"() <{value = 2 : index}> : () -> index
      %31 = "arith.subi"(%0, %25) <{overflowFlags = #arith.overflow<none>}> : (index, index) -> index
      %32 = "arith.constant"() <{value = 0 : index}> : () -> index
      %33 = "arith.maxsi"(%31, %32) : (index, index) -> index
      %34 = "arith.minsi"(%33, %30) : (index, index) -> index
      %35 = "vector.create_mask"(%34) : (index) -> vector<2xi1>
      %36 = "arith.constant"() <{value = 2 : index}> : () -> index
      %37 = "arith.subi"(%0, %29) <{overflowFlags = #arith.overflow<none>}> : (index, index) -> index
      %38 = "arith.constant"() <{value = 0 : index}> : () -> index
      %39 = "arith.maxsi"(%37, %38) : (index, index) -> index
      %40 = "arith.minsi"(%39, %36) : (index, index) -> index
      %41 = "vector.create_mask"(%40) : (index) -> vector<2xi1>
      %42 = "xegpu.load"(%arg0, %15, %35) <{chunk_size = 1 : i64}> : (memref<16xf32>, vector<2xindex>, vector<2xi1>) -> vector<2xf32>
      %43 = "xegpu.load"(%arg0, %17, %41) <{chunk_size = 1 : i64}> : (memref<16xf32>, vector<2xindex>, vector<2xi1>) -> vector<2xf32>
      %44 = "arith.constant"() <{value = 0 : index}> : () -> index
      %45 = "arith.constant"() <{value = 3 : index}> : () -> index
      %46 = "arith.constant"() <{value = 1 : index}> : () -> index
      %47:2 = "scf.for"(%44, %45, %46, %42, %43) ({
      ^bb0(%arg6: index, %arg7: vector<2xf32>, %arg8: vector<2xf32>):
        "scf.yield"(%arg7, %arg8) : (vector<2xf32>, vector<2xf32>) -> ()
      }) : (index, index, index, vector<2xf32>, vector<2xf32>) -> (vector<2xf32>, vector<2xf32>)
      %48 = "arith.constant"() <{value = 0 : index}> : () -> index
      %49 = "arith.constant"() <{value = 1 : index}> : () -> index
      %50 = "arith.constant"() <{value = 2 : index}> : () -> index
      %51:2 = "scf.while"(%47#0, %47#1, %48) ({
      ^bb0(%arg4: vector<16xf32>, %arg5: index):
        %95 = "arith.cmpi"(%arg5, %50) <{predicate = 2 : i64}> : (index, index) -> i1
        "scf.condition"(%95, %arg4, %arg5) : (i1, vector<16xf32>, index) -> ()
      }, {
      ^bb0(%arg2: vector<16xf32>, %arg3: index):
        %94 = "arith.addi"(%arg3, %49) <{overflowFlags = #arith.overflow<none>}> : (index, index) -> index
        "scf.yield"(%arg2, %94) : (vector<16xf32>, index) -> ()
      }) : (vector<2xf32>, vector<2xf32>, index) -> (vector<16xf32>, index)
      %52 = "arith.constant"() <{value = 0 : index}> : () -> index
      %53 = "gpu.subgroup_id"() : () -> index
      %54 = "arith.constant"() <{value = 4 : index}> : () -> index
      %55 = "arith.remui"(%53, %54) : (index, index) -> index
      %56 = "arith.constant"() <{value = 2 : index}> : () -> index
      %57 = "arith.muli"(%55, %56) <{overflowFlags = #arith.overflow<none>}> : (index, index) -> index
      %58 = "arith.constant"() <{value = 0 : index}> : () -> index
      %59 = "arith.constant"() <{value = 16 : index}> : () -> index
      %60 = "arith.remui"(%57, %59) : (index, index) -> index
      %61 = "arith.constant"() <{value = 8 : index}> : () -> index
      %62 = "arith.addi"(%57, %61) <{overflowFlags = #arith.overflow<none>}> : (index, index) -> index
      %63 = "arith.constant"() <{value = 16 : index}> : () -> index
      %64 = "arith.remui"(%62, %63) : (index, index) -> index
      %65 = "vector.step"() : () -> vector<2xindex>
      %66 = "vector.broadcast"(%60) : (index) -> vector<2xindex>
      %67 = "arith.addi"(%65, %66) <{overflowFlags = #arith.overflow<none>}> : (vector<2xindex>, vector<2xindex>) -> vector<2xindex>
      %68 = "vector.broadcast"(%64) : (index) -> vector<2xindex>
      %69 = "arith.addi"(%65, %68) <{overflowFlags = #arith.overflow<none>}> : (vector<2xindex>, vector<2xindex>) -> vector<2xindex>
      %70 = "gpu.subgroup_id"() : () -> index
      %71 = "arith.constant"() <{value = 4 : index}> : () -> index
      %72 = "arith.remui"(%70, %71) : (index, index) -> index
      %73 = "arith.constant"() <{value = 2 : index}> : () -> index
      %74 = "arith.muli"(%72, %73) <{overflowFlags = #arith.overflow<none>}> : (index, index) -> index
      %75 = "arith.constant"() <{value = 0 : index}> : () -> index
      %76 = "arith.constant"() <{value = 16 : index}> : () -> index
      %77 = "arith.remui"(%74, %76) : (index, index) -> index
      %78 = "arith.constant"() <{value = 8 : index}> : () -> index
      %79 = "arith.addi"(%74, %78) <{overflowFlags = #arith.overflow<none>}> : (index, index) -> index
      %80 = "arith.constant"() <{value = 16 : index}> : () -> index
      %81 = "arith.remui"(%79, %80) : (index, index) -> index
      %82 = "arith.constant"() <{value = 2 : index}> : () -> index
      %83 = "arith.subi"(%52, %77) <{overflowFlags = #arith.overflow<none>}> : (index, index) -> index
      %84 = "arith.constant"() <{value = 0 : index}> : () -> index
      %85 = "arith.maxsi"(%83, %84) : (index, index) -> index
      %86 = "arith.minsi"(%85, %82) : (index, index) -> index
      %87 = "vector.create_mask"(%86) : (index) -> vector<2xi1>
      %88 = "arith.constant"() <{value = 2 : index}> : () -> index
      %89 = "arith.subi"(%52, %81) <{overflowFlags = #arith.overflow<none>}> : (index, index) -> index
      %90 = "arith.constant"() <{value = 0 : index}> : () -> index
      %91 = "arith.maxsi"(%89, %90) : (index, index) -> index
      %92 = "arith.minsi"(%91, %88) : (index, index) -> index
      %93 = "vector.create_mask"(%92) : (index) -> vector<2xi1>
      "xegpu.store"(%51#0, %arg1, %67, %87) <{chunk_size = 1 : i64}> : (vector<16xf32>, memref<16xf32>, vector<2xindex>, vector<2xi1>) -> ()
      "gpu.return"() : () -> ()
    }) {gpu.kernel, sym_name = "k", workgroup_attributions = 0 : i64} : () -> ()
  }) : () -> ()
}) : () -> ()