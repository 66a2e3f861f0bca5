// What the generator does not write, and the shape of what goes beyond upstream.
// RUN: lockstep check %s --compiler=own -- --xegpu-wg-to-sg-distribute | FileCheck %s --check-prefix=ALL
// RUN: lockstep-opt %s --xegpu-wg-to-sg-distribute | FileCheck %s --implicit-check-not=sg_layout
// ALL: {{^}}5 proved{{$}}

#l = #xegpu.layout<sg_layout = [2, 2], sg_data = [2, 2]>
#t = #xegpu.layout<sg_layout = [2, 2], sg_data = [2, 2], order = [0, 1]>
#rows = #xegpu.slice<#l, dims = [1]>

// Only one partial result of each tile goes through shared memory.
// CHECK-LABEL: @across
// CHECK: memref.alloca() : memref<4x4xf32, 3>
// CHECK-COUNT-2: xegpu.store_matrix {{.*}} vector<2x1xf32>
// CHECK-NEXT: gpu.barrier
// CHECK: xegpu.load_matrix {{.*}} vector<2x4xf32>
func.func @across(%a: !xegpu.mem_desc<4x8xf32>, %o: memref<4xf32>) {
  %v = xegpu.load_matrix %a[0, 0] <{layout = #l}> : !xegpu.mem_desc<4x8xf32> -> vector<4x8xf32>
  %one = arith.constant dense<1.0> : vector<4xf32>
  %sum = vector.multi_reduction <add>, %v, %one {layout_result_0 = #rows} [1] : vector<4x8xf32> to vector<4xf32>
  %i = vector.step {layout_result_0 = #rows} : vector<4xindex>
  %all = vector.constant_mask [4] {layout_result_0 = #rows} : vector<4xi1>
  xegpu.store %sum, %o[%i], %all <{layout = #rows}> : vector<4xf32>, memref<4xf32>, vector<4xindex>, vector<4xi1>
  return
}

// CHECK-LABEL: @to_scalar
func.func @to_scalar(%a: !xegpu.mem_desc<4x4xi32>, %start: i32) -> (i32, i32) {
  %v = xegpu.load_matrix %a[0, 0] <{layout = #l}> : !xegpu.mem_desc<4x4xi32> -> vector<4x4xi32>
  %low, %high = arith.mului_extended %v, %v : vector<4x4xi32>
  %least = vector.multi_reduction <minsi>, %high, %start [0, 1] : vector<4x4xi32> to i32
  %zero = arith.constant dense<0> : vector<4xi32>
  %sums = vector.multi_reduction <add>, %low, %zero {layout_result_0 = #rows} [1] : vector<4x4xi32> to vector<4xi32>
  %most = vector.reduction <maxui>, %sums : vector<4xi32> into i32
  return %least, %most : i32, i32
}

// CHECK-LABEL: @rearranged
// CHECK-NOT: gpu.barrier
func.func @rearranged(%a: memref<4x4xf16>, %o: !xegpu.mem_desc<4x4xf16>, %p: !xegpu.mem_desc<4x4xf32>) {
  %d = xegpu.create_nd_tdesc %a : memref<4x4xf16> -> !xegpu.tensor_desc<4x4xf16, #l>
  %v = xegpu.load_nd %d <{transpose = array<i64: 1, 0>}> : !xegpu.tensor_desc<4x4xf16, #l> -> vector<4x4xf16>
  xegpu.store_matrix %v, %o[0, 0] <{layout = #t}> : vector<4x4xf16>, !xegpu.mem_desc<4x4xf16>
  %e = xegpu.create_nd_tdesc %a : memref<4x4xf16> -> !xegpu.tensor_desc<4x4xf16, #xegpu.layout<sg_layout = [2, 2], sg_data = [4, 2]>>
  %packed = xegpu.load_nd %e <{packed}> : !xegpu.tensor_desc<4x4xf16, #xegpu.layout<sg_layout = [2, 2], sg_data = [4, 2]>> -> vector<2x4x2xf16>
  %two = arith.constant dense<2.0> : vector<4x4xf16>
  %w = xegpu.dpas %two, %packed {layout_cd = #l} : vector<4x4xf16>, vector<2x4x2xf16> -> vector<4x4xf32>
  xegpu.store_matrix %w, %p[0, 0] <{layout = #l}> : vector<4x4xf32>, !xegpu.mem_desc<4x4xf32>
  return
}

// CHECK-LABEL: @array
!array = !xegpu.tensor_desc<4x4xi32, #xegpu.block_tdesc_attr<array_length = 2>, #l>
func.func @array(%a: memref<4x8xi32>, %o: !xegpu.mem_desc<4x4xi32>) {
  %d = xegpu.create_nd_tdesc %a : memref<4x8xi32> -> !array
  %v = xegpu.load_nd %d : !array -> vector<2x4x4xi32>
  %zero = arith.constant dense<0> : vector<4x4xi32>
  %sum = vector.multi_reduction <add>, %v, %zero {layout_result_0 = #l} [0] : vector<2x4x4xi32> to vector<4x4xi32>
  xegpu.store_matrix %sum, %o[0, 0] <{layout = #l}> : vector<4x4xi32>, !xegpu.mem_desc<4x4xi32>
  return
}

// CHECK-LABEL: @histogram
// CHECK-COUNT-2: xegpu.atomic_rmw
#line = #xegpu.layout<sg_layout = [2], sg_data = [1]>
!bins = !xegpu.tensor_desc<4xf32, #xegpu.scatter_tdesc_attr<>, #line>
func.func @histogram(%bins: memref<2xf32>, %weights: vector<4xf32>) {
  %i = arith.constant {layout_result_0 = #line} dense<[0, 0, 0, 1]> : vector<4xindex>
  %all = arith.constant dense<true> : vector<4xi1>
  %d = xegpu.create_tdesc %bins, %i : memref<2xf32>, vector<4xindex> -> !bins
  %old = xegpu.atomic_rmw addf %d, %all, %weights : !bins, vector<4xi1>, vector<4xf32> -> vector<4xf32>
  return
}
