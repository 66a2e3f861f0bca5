// DEFINE: %{square} = --input='dense<[[0, 1, 2, 3], [4, 5, 6, 7], [8, 9, 10, 11], [12, 13, 14, 15]]>'
// RUN: lockstep run %s --entry=blocks %{square} | FileCheck %s --check-prefix=BLOCKS
// RUN: lockstep run %s --entry=matrices %{square} | FileCheck %s --check-prefix=MATRICES
// RUN: lockstep run %s --entry=bytes --input='dense<[1, 2, 3, 4, 0, 0, -128, 63]>' | FileCheck %s --check-prefix=BYTES
// RUN: lockstep run %s --entry=chunks --input='dense<[0, 1, 2, 3, 4, 5]>' | FileCheck %s --check-prefix=CHUNKS
// RUN: %exits 2 lockstep run %s --entry=unchecked | FileCheck %s --check-prefix=UNCHECKED

!array = !xegpu.tensor_desc<2x1xi16, #xegpu.block_tdesc_attr<array_length = 2>>
func.func @blocks(%a: memref<4x4xi16>) -> (vector<2x2xi16>, vector<2x2xi16>, vector<1x2x2xi16>, vector<2x2x1xi16>, vector<2x2xi32>) {
  // BLOCKS: result 0 = dense<{{\[}}[0, 0], [3, 0]]>
  %t = xegpu.create_nd_tdesc %a[1, 1] : memref<4x4xi16> -> !xegpu.tensor_desc<2x2xi16>
  %0 = xegpu.load_nd %t[-2, 2] : !xegpu.tensor_desc<2x2xi16> -> vector<2x2xi16>
  // BLOCKS: result 1 = dense<{{\[}}[5, 9], [6, 10]]>
  %1 = xegpu.load_nd %t <{transpose = array<i64: 1, 0>}> : !xegpu.tensor_desc<2x2xi16> -> vector<2x2xi16>
  // BLOCKS: result 2 = dense<{{\[\[}}[5, 9], [6, 10]]]>
  %2 = xegpu.load_nd %t <{packed}> : !xegpu.tensor_desc<2x2xi16> -> vector<1x2x2xi16>
  // BLOCKS: result 3 = dense<{{\[\[}}[1], [3]], {{\[}}[2], [4]]]>
  %u = xegpu.create_nd_tdesc %a, shape : [4, 4], strides : [2, 1] : memref<4x4xi16> -> !array
  %3 = xegpu.load_nd %u[0, 1] : !array -> vector<2x2x1xi16>
  // BLOCKS: result 4 = dense<{{\[}}[0, 0], [15, 18]]>
  %4 = xegpu.dpas %0, %2 : vector<2x2xi16>, vector<1x2x2xi16> -> vector<2x2xi32>
  return %0, %1, %2, %3, %4 : vector<2x2xi16>, vector<2x2xi16>, vector<1x2x2xi16>, vector<2x2x1xi16>, vector<2x2xi32>
}

!blocked = !xegpu.mem_desc<4x4xi32, #xegpu.mem_layout<block = [2, 2]>>
!columns = !xegpu.mem_desc<4x4xi32, #xegpu.mem_layout<block = [2, 2], stride = [1, 4]>>
func.func @matrices(%a: memref<4x4xi32, 3>) -> (vector<2x4xi32>, vector<2x4xi32>) {
  // MATRICES: result 0 = dense<{{\[}}[2, 3, 6, 7], [8, 9, 12, 13]]>
  %m = xegpu.create_mem_desc %a : memref<4x4xi32, 3> -> !blocked
  %0 = xegpu.load_matrix %m[1, 0] : !blocked -> vector<2x4xi32>
  // MATRICES: result 1 = dense<{{\[}}[1, 3, 9, 11], [4, 6, 12, 14]]>
  %n = xegpu.create_mem_desc %a : memref<4x4xi32, 3> -> !columns
  %1 = xegpu.load_matrix %n[1, 0] : !columns -> vector<2x4xi32>
  return %0, %1 : vector<2x4xi32>, vector<2x4xi32>
}

func.func @bytes(%a: memref<8xi8, 3>) -> (f32, i32) {
  %reals = xegpu.create_mem_desc %a : memref<8xi8, 3> -> !xegpu.mem_desc<1x2xf32>
  %words = xegpu.create_mem_desc %a : memref<8xi8, 3> -> !xegpu.mem_desc<1x2xi32>
  %halves = xegpu.create_mem_desc %a : memref<8xi8, 3> -> !xegpu.mem_desc<1x4xi16>
  // BYTES: result 0 = 1.0
  %0 = xegpu.load_matrix %reals[0, 1] : !xegpu.mem_desc<1x2xf32> -> f32
  // BYTES: result 1 = 1065353223
  xegpu.store_matrix %0, %reals[0, 0] : f32, !xegpu.mem_desc<1x2xf32>
  %seven = arith.constant 7 : i16
  xegpu.store_matrix %seven, %halves[0, 0] : i16, !xegpu.mem_desc<1x4xi16>
  %1 = xegpu.load_matrix %words[0, 0] : !xegpu.mem_desc<1x2xi32> -> i32
  // BYTES: argument %a = dense<[7, 0, -128, 63, 0, 0, -128, 63]>
  return %0, %1 : f32, i32
}

!lanes = !xegpu.tensor_desc<2xi32, #xegpu.scatter_tdesc_attr<>>
func.func @chunks(%a: memref<6xi32>) -> (vector<2x2xi32>, vector<2xi32>) {
  // CHUNKS: result 0 = dense<{{\[}}[3, 4], [poison, poison]]>
  %offsets = arith.constant dense<[3, 99]> : vector<2xindex>
  %first = vector.constant_mask [1] : vector<2xi1>
  %address = memref.extract_aligned_pointer_as_index %a : memref<6xi32> -> index
  %pointer = arith.index_cast %address : index to i64
  %0 = xegpu.load %pointer[%offsets], %first <{chunk_size = 2}> : i64, vector<2xindex>, vector<2xi1> -> vector<2x2xi32>
  // CHUNKS: result 1 = dense<[0, 2]>
  // CHUNKS: argument %a = dense<[10, 1, 12, 3, 4, 5]>
  %steps = vector.step : vector<2xindex>
  %t = xegpu.create_tdesc %a, %steps : memref<6xi32>, vector<2xindex> -> !lanes
  %u = xegpu.update_offset %t, %steps : !lanes, vector<2xindex>
  %all = arith.constant dense<true> : vector<2xi1>
  %ten = arith.constant dense<10> : vector<2xi32>
  %1 = xegpu.atomic_rmw addi %u, %all, %ten : !lanes, vector<2xi1>, vector<2xi32> -> vector<2xi32>
  return %0, %1 : vector<2x2xi32>, vector<2xi32>
}

!unchecked = !xegpu.tensor_desc<2x2xi8, #xegpu.block_tdesc_attr<boundary_check = false>>
func.func @unchecked(%a: memref<4x4xi8>) {
  %t = xegpu.create_nd_tdesc %a : memref<4x4xi8> -> !unchecked
  // UNCHECKED: xegpu.load_nd reaches out of bounds
  %0 = xegpu.load_nd %t[0, 3] : !unchecked -> vector<2x2xi8>
  return
}
