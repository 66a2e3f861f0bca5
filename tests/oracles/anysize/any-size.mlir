// Proofs that do not depend on extents, and faults that only they can find.
// RUN: split-file --leading-lines %s %t
// RUN: lockstep check %t/before.mlir --against %t/after.mlir > %t/out || true
// RUN: FileCheck %s < %t/out

//--- before.mlir

!matrix = tensor<4096x4096xf32>
#same = affine_map<(i) -> (i)>

// CHECK: proved: @split_in_two: {{.*}}, by normal forms; assumes that a float reduction may be regrouped
func.func @split_in_two(%a: !matrix, %b: !matrix, %c: !matrix) -> !matrix {
  %r = linalg.matmul ins(%a, %b : !matrix, !matrix) outs(%c : !matrix) -> !matrix
  return %r : !matrix
}

// CHECK: proved: @tiled: {{.*}}, by normal forms;
func.func @tiled(%a: !matrix, %b: !matrix, %c: !matrix) -> !matrix {
  %r = linalg.matmul ins(%a, %b : !matrix, !matrix) outs(%c : !matrix) -> !matrix
  return %r : !matrix
}

// CHECK: changed result 0 of @tiles_overlap
func.func @tiles_overlap(%x: tensor<8192xi32>, %s: tensor<i32>) -> tensor<i32> {
  %r = linalg.reduce { arith.addi } ins(%x : tensor<8192xi32>) outs(%s : tensor<i32>) dimensions = [0]
  return %r : tensor<i32>
}

// CHECK: proved: @in_two_stages
func.func @in_two_stages(%x: tensor<16777216xf32>, %s: tensor<f32>) -> tensor<f32> {
  %r = linalg.reduce { arith.addf } ins(%x : tensor<16777216xf32>) outs(%s : tensor<f32>) dimensions = [0]
  return %r : tensor<f32>
}

// CHECK: proved: @collapsed
func.func @collapsed(%x: tensor<3000x5000xi8>, %s: tensor<i8>) -> tensor<i8> {
  %r = linalg.reduce { arith.maxsi } ins(%x : tensor<3000x5000xi8>) outs(%s : tensor<i8>) dimensions = [0, 1]
  return %r : tensor<i8>
}

// CHECK: proved: @interchanged: for all inputs of all sizes
func.func @interchanged(%x: tensor<?x?xf32>, %s: tensor<f32>) -> tensor<f32> {
  %r = linalg.reduce { arith.addf } ins(%x : tensor<?x?xf32>) outs(%s : tensor<f32>) dimensions = [0, 1]
  return %r : tensor<f32>
}

// CHECK: changed result 0 of @order_matters
func.func @order_matters(%x: tensor<?x?xi32>, %s: tensor<i32>) -> tensor<i32> {
  %r = linalg.reduce ins(%x : tensor<?x?xi32>) outs(%s : tensor<i32>) dimensions = [0, 1] (%in: i32, %sum: i32) {
    %next = arith.subi %in, %sum : i32
    linalg.yield %next : i32
  }
  return %r : tensor<i32>
}

// The addition is no part of the reduction, so it may not move into it.
// CHECK: tested: @not_a_reduction
func.func @not_a_reduction(%x: tensor<?xf32>, %s: tensor<f32>) -> tensor<f32> {
  %zero = arith.constant dense<0.0> : tensor<f32>
  %sum = linalg.reduce { arith.addf } ins(%x : tensor<?xf32>) outs(%zero : tensor<f32>) dimensions = [0]
  %r = arith.addf %sum, %s : tensor<f32>
  return %r : tensor<f32>
}

// CHECK: changed result 0 of @one_element
// CHECK-NEXT: element [2718, 3141]
func.func @one_element(%a: !matrix, %b: !matrix, %c: !matrix) -> !matrix {
  %r = linalg.matmul ins(%a, %b : !matrix, !matrix) outs(%c : !matrix) -> !matrix
  return %r : !matrix
}

// CHECK: changed result 0 of @one_value_of_one_element
// CHECK-NEXT: element [12345678]
// CHECK-NEXT: x[12345678] = 424242
func.func @one_value_of_one_element(%x: tensor<16777216xi32>) -> tensor<16777216xi32> {
  return %x : tensor<16777216xi32>
}

// CHECK: changed result 0 of @narrow_index
// CHECK-NEXT: element [{{([0-9]{10,})}}]
func.func @narrow_index(%x: tensor<?xi64>) -> tensor<?xi64> {
  %r = linalg.generic {indexing_maps = [#same], iterator_types = ["parallel"]} outs(%x : tensor<?xi64>) {
  ^bb0(%old: i64):
    %i = linalg.index 0 : index
    %wide = arith.index_cast %i : index to i64
    linalg.yield %wide : i64
  } -> tensor<?xi64>
  return %r : tensor<?xi64>
}

// CHECK: changed result 0 of @stops_short
// CHECK-NEXT: %x = tensor<{{([0-9]{5,})}}xi32>
func.func @stops_short(%x: tensor<?xi32>, %s: tensor<i32>) -> tensor<i32> {
  %r = linalg.reduce { arith.addi } ins(%x : tensor<?xi32>) outs(%s : tensor<i32>) dimensions = [0]
  return %r : tensor<i32>
}

// CHECK: proved: @divides: for all inputs of all sizes {{.*}} no undefined behaviour
func.func @divides(%x: tensor<?x?xi32>, %y: tensor<?x?xi32>, %e: tensor<?x?xi32>) -> tensor<?x?xi32> {
  %q = arith.divsi %x, %y : tensor<?x?xi32>
  %r = linalg.transpose ins(%q : tensor<?x?xi32>) outs(%e : tensor<?x?xi32>) permutation = [1, 0]
  return %r : tensor<?x?xi32>
}

// CHECK: added undefined behaviour to @divides_more
func.func @divides_more(%x: tensor<?xi32>, %y: tensor<?xi32>) -> tensor<1xi32> {
  %a = tensor.extract_slice %x[0] [1] [1] : tensor<?xi32> to tensor<1xi32>
  %b = tensor.extract_slice %y[0] [1] [1] : tensor<?xi32> to tensor<1xi32>
  %r = arith.divui %a, %b : tensor<1xi32>
  return %r : tensor<1xi32>
}

// CHECK: proved: @reshaped: {{.*}} and Z3
func.func @reshaped(%x: tensor<600x1000xi8>) -> tensor<600000xi8> {
  %r = tensor.collapse_shape %x [[0, 1]] : tensor<600x1000xi8> into tensor<600000xi8>
  %twice = arith.addi %r, %r : tensor<600000xi8>
  return %twice : tensor<600000xi8>
}

// One element takes 16 million products, so it is replayed on a sparse input.
// CHECK: changed result 0 of @deep
func.func @deep(%a: !matrix, %b: !matrix, %c: !matrix) -> !matrix {
  %h = linalg.matmul ins(%a, %b : !matrix, !matrix) outs(%c : !matrix) -> !matrix
  %r = linalg.matmul ins(%h, %b : !matrix, !matrix) outs(%c : !matrix) -> !matrix
  return %r : !matrix
}

// There is no proof for a loop over a dynamic size, but its constants are hints.
// CHECK: changed argument %m of @loop_stops_short
// CHECK-NEXT: element [100]
func.func @loop_stops_short(%m: memref<?xi8>, %x: i8) {
  linalg.fill ins(%x : i8) outs(%m : memref<?xi8>)
  return
}

//--- after.mlir

!matrix = tensor<4096x4096xf32>
#same = affine_map<(i) -> (i)>
#across = [affine_map<(i, j) -> (j, i)>, affine_map<(i, j) -> ()>]

func.func @split_in_two(%a: !matrix, %b: !matrix, %c: !matrix) -> !matrix {
  %zero = arith.constant dense<0.0> : !matrix
  %a0 = tensor.extract_slice %a[0, 0] [4096, 1000] [1, 1] : !matrix to tensor<4096x1000xf32>
  %b0 = tensor.extract_slice %b[0, 0] [1000, 4096] [1, 1] : !matrix to tensor<1000x4096xf32>
  %a1 = tensor.extract_slice %a[0, 1000] [4096, 3096] [1, 1] : !matrix to tensor<4096x3096xf32>
  %b1 = tensor.extract_slice %b[1000, 0] [3096, 4096] [1, 1] : !matrix to tensor<3096x4096xf32>
  %r0 = linalg.matmul ins(%a0, %b0 : tensor<4096x1000xf32>, tensor<1000x4096xf32>) outs(%zero : !matrix) -> !matrix
  %r1 = linalg.matmul ins(%a1, %b1 : tensor<4096x3096xf32>, tensor<3096x4096xf32>) outs(%zero : !matrix) -> !matrix
  %both = arith.addf %r1, %r0 : !matrix
  %r = arith.addf %c, %both : !matrix
  return %r : !matrix
}

func.func @tiled(%a: !matrix, %b: !matrix, %c: !matrix) -> !matrix {
  %zero = arith.constant 0 : index
  %step = arith.constant 512 : index
  %end = arith.constant 4096 : index
  %r = scf.for %i = %zero to %end step %step iter_args(%outer = %c) -> !matrix {
    %done = scf.for %k = %zero to %end step %step iter_args(%inner = %outer) -> !matrix {
      %x = tensor.extract_slice %a[%i, %k] [512, 512] [1, 1] : !matrix to tensor<512x512xf32>
      %y = tensor.extract_slice %b[%k, 0] [512, 4096] [1, 1] : !matrix to tensor<512x4096xf32>
      %z = tensor.extract_slice %inner[%i, 0] [512, 4096] [1, 1] : !matrix to tensor<512x4096xf32>
      %p = linalg.matmul ins(%x, %y : tensor<512x512xf32>, tensor<512x4096xf32>) outs(%z : tensor<512x4096xf32>) -> tensor<512x4096xf32>
      %next = tensor.insert_slice %p into %inner[%i, 0] [512, 4096] [1, 1] : tensor<512x4096xf32> into !matrix
      scf.yield %next : !matrix
    }
    scf.yield %done : !matrix
  }
  return %r : !matrix
}

func.func @tiles_overlap(%x: tensor<8192xi32>, %s: tensor<i32>) -> tensor<i32> {
  %x0 = tensor.extract_slice %x[0] [4096] [1] : tensor<8192xi32> to tensor<4096xi32>
  %x1 = tensor.extract_slice %x[4095] [4096] [1] : tensor<8192xi32> to tensor<4096xi32>
  %h = linalg.reduce { arith.addi } ins(%x0 : tensor<4096xi32>) outs(%s : tensor<i32>) dimensions = [0]
  %r = linalg.reduce { arith.addi } ins(%x1 : tensor<4096xi32>) outs(%h : tensor<i32>) dimensions = [0]
  return %r : tensor<i32>
}

func.func @in_two_stages(%x: tensor<16777216xf32>, %s: tensor<f32>) -> tensor<f32> {
  %zeros = arith.constant dense<0.0> : tensor<4096xf32>
  %m = tensor.expand_shape %x [[0, 1]] output_shape [4096, 4096] : tensor<16777216xf32> into !matrix
  %columns = linalg.reduce { arith.addf } ins(%m : !matrix) outs(%zeros : tensor<4096xf32>) dimensions = [0]
  %r = linalg.reduce { arith.addf } ins(%columns : tensor<4096xf32>) outs(%s : tensor<f32>) dimensions = [0]
  return %r : tensor<f32>
}

func.func @collapsed(%x: tensor<3000x5000xi8>, %s: tensor<i8>) -> tensor<i8> {
  %row = tensor.collapse_shape %x [[0, 1]] : tensor<3000x5000xi8> into tensor<15000000xi8>
  %r = linalg.reduce { arith.maxsi } ins(%row : tensor<15000000xi8>) outs(%s : tensor<i8>) dimensions = [0]
  return %r : tensor<i8>
}

func.func @interchanged(%x: tensor<?x?xf32>, %s: tensor<f32>) -> tensor<f32> {
  %r = linalg.generic {indexing_maps = #across, iterator_types = ["reduction", "reduction"]} ins(%x : tensor<?x?xf32>) outs(%s : tensor<f32>) {
  ^bb0(%in: f32, %sum: f32):
    %next = arith.addf %sum, %in : f32
    linalg.yield %next : f32
  } -> tensor<f32>
  return %r : tensor<f32>
}

func.func @order_matters(%x: tensor<?x?xi32>, %s: tensor<i32>) -> tensor<i32> {
  %r = linalg.generic {indexing_maps = #across, iterator_types = ["reduction", "reduction"]} ins(%x : tensor<?x?xi32>) outs(%s : tensor<i32>) {
  ^bb0(%in: i32, %sum: i32):
    %next = arith.subi %in, %sum : i32
    linalg.yield %next : i32
  } -> tensor<i32>
  return %r : tensor<i32>
}

func.func @not_a_reduction(%x: tensor<?xf32>, %s: tensor<f32>) -> tensor<f32> {
  %r = linalg.reduce { arith.addf } ins(%x : tensor<?xf32>) outs(%s : tensor<f32>) dimensions = [0]
  return %r : tensor<f32>
}

func.func @one_element(%a: !matrix, %b: !matrix, %c: !matrix) -> !matrix {
  %i = arith.constant 2718 : index
  %j = arith.constant 3141 : index
  %p = linalg.matmul ins(%a, %b : !matrix, !matrix) outs(%c : !matrix) -> !matrix
  %mirrored = tensor.extract %p[%j, %i] : !matrix
  %r = tensor.insert %mirrored into %p[%i, %j] : !matrix
  return %r : !matrix
}

func.func @one_value_of_one_element(%x: tensor<16777216xi32>) -> tensor<16777216xi32> {
  %i = arith.constant 12345678 : index
  %key = arith.constant 424241 : i32
  %one = arith.constant 1 : i32
  %old = tensor.extract %x[%i] : tensor<16777216xi32>
  %less = arith.subi %old, %one : i32
  %hit = arith.cmpi eq, %less, %key : i32
  %new = arith.select %hit, %one, %old : i32
  %r = tensor.insert %new into %x[%i] : tensor<16777216xi32>
  return %r : tensor<16777216xi32>
}

func.func @narrow_index(%x: tensor<?xi64>) -> tensor<?xi64> {
  %r = linalg.generic {indexing_maps = [#same], iterator_types = ["parallel"]} outs(%x : tensor<?xi64>) {
  ^bb0(%old: i64):
    %i = linalg.index 0 : index
    %narrow = arith.index_cast %i : index to i32
    %wide = arith.extsi %narrow : i32 to i64
    linalg.yield %wide : i64
  } -> tensor<?xi64>
  return %r : tensor<?xi64>
}

func.func @stops_short(%x: tensor<?xi32>, %s: tensor<i32>) -> tensor<i32> {
  %zero = arith.constant 0 : index
  %most = arith.constant 65536 : index
  %size = tensor.dim %x, %zero : tensor<?xi32>
  %count = arith.minsi %size, %most : index
  %front = tensor.extract_slice %x[0] [%count] [1] : tensor<?xi32> to tensor<?xi32>
  %r = linalg.reduce { arith.addi } ins(%front : tensor<?xi32>) outs(%s : tensor<i32>) dimensions = [0]
  return %r : tensor<i32>
}

func.func @divides(%x: tensor<?x?xi32>, %y: tensor<?x?xi32>, %e: tensor<?x?xi32>) -> tensor<?x?xi32> {
  %xt = linalg.transpose ins(%x : tensor<?x?xi32>) outs(%e : tensor<?x?xi32>) permutation = [1, 0]
  %yt = linalg.transpose ins(%y : tensor<?x?xi32>) outs(%e : tensor<?x?xi32>) permutation = [1, 0]
  %r = linalg.div ins(%xt, %yt : tensor<?x?xi32>, tensor<?x?xi32>) outs(%e : tensor<?x?xi32>) -> tensor<?x?xi32>
  return %r : tensor<?x?xi32>
}

func.func @divides_more(%x: tensor<?xi32>, %y: tensor<?xi32>) -> tensor<1xi32> {
  %all = arith.divui %y, %y : tensor<?xi32>
  %a = tensor.extract_slice %x[0] [1] [1] : tensor<?xi32> to tensor<1xi32>
  %b = tensor.extract_slice %y[0] [1] [1] : tensor<?xi32> to tensor<1xi32>
  %r = arith.divui %a, %b : tensor<1xi32>
  return %r : tensor<1xi32>
}

func.func @reshaped(%x: tensor<600x1000xi8>) -> tensor<600000xi8> {
  %either = arith.ori %x, %x : tensor<600x1000xi8>
  %ones = arith.constant dense<1> : tensor<600x1000xi8>
  %low = arith.andi %x, %ones : tensor<600x1000xi8>
  %high = arith.xori %x, %low : tensor<600x1000xi8>
  %again = arith.addi %high, %low : tensor<600x1000xi8>
  %twice = arith.addi %either, %again : tensor<600x1000xi8>
  %r = tensor.collapse_shape %twice [[0, 1]] : tensor<600x1000xi8> into tensor<600000xi8>
  return %r : tensor<600000xi8>
}

func.func @deep(%a: !matrix, %b: !matrix, %c: !matrix) -> !matrix {
  %h = linalg.matmul ins(%b, %a : !matrix, !matrix) outs(%c : !matrix) -> !matrix
  %r = linalg.matmul ins(%h, %b : !matrix, !matrix) outs(%c : !matrix) -> !matrix
  return %r : !matrix
}

func.func @loop_stops_short(%m: memref<?xi8>, %x: i8) {
  %zero = arith.constant 0 : index
  %one = arith.constant 1 : index
  %most = arith.constant 100 : index
  %size = memref.dim %m, %zero : memref<?xi8>
  %end = arith.minsi %size, %most : index
  scf.for %i = %zero to %end step %one {
    memref.store %x, %m[%i] : memref<?xi8>
  }
  return
}
