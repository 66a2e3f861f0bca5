// RUN: lockstep run %s --entry=transfers --input='dense<[[1, 2, 3], [4, 5, 6]]>' | FileCheck %s --check-prefix=TRANSFERS
// RUN: lockstep run %s --entry=reversed --input='dense<[1, 2, 3, 4]>' | FileCheck %s --check-prefix=REVERSED
// RUN: lockstep run %s --entry=buffered --input='dense<[1, 2]>' --input='dense<0>' | FileCheck %s --check-prefix=BUFFERED
// RUN: lockstep run %s --entry=outer --input='dense<[2, 3]>' | FileCheck %s --check-prefix=OUTER
// RUN: %exits 3 lockstep run %s --entry=mixed | FileCheck %s --check-prefix=MIXED

func.func @outer(%a: vector<2xi8>) -> (vector<2x2xi8>, vector<2xi8>) {
  %b = arith.constant dense<[1, 10]> : vector<2xi8>
  %five = arith.constant 5 : i8
  // OUTER: result 0 = dense<{{\[}}[2, 20], [3, 30]]>
  %0 = vector.outerproduct %a, %b : vector<2xi8>, vector<2xi8>
  // OUTER: result 1 = dense<[11, 25]>
  %1 = vector.outerproduct %a, %five, %b : vector<2xi8>, i8
  return %0, %1 : vector<2x2xi8>, vector<2xi8>
}

func.func @mixed() -> f32 {
  %a = arith.constant dense<1> : vector<2xi32>
  %zero = arith.constant 0.0 : f32
  // MIXED: a contraction of integers with floats has no stated meaning
  %0 = vector.contract {indexing_maps = [affine_map<(k) -> (k)>, affine_map<(k) -> (k)>, affine_map<(k) -> ()>],
                        iterator_types = ["reduction"]} %a, %a, %zero : vector<2xi32>, vector<2xi32> into f32
  return %0 : f32
}

func.func @transfers(%a: tensor<2x3xi8>) -> (vector<3x2xi8>, tensor<2x3xi8>, vector<2xi32>) {
  %zero = arith.constant 0 : index
  %one = arith.constant 1 : index
  %nine = arith.constant 9 : i8
  // TRANSFERS: result 0 = dense<{{\[}}[2, 9], [3, 9], [9, 9]]>
  %mask = vector.constant_mask [1, 3] : vector<2x3xi1>
  %0 = vector.transfer_read %a[%zero, %one], %nine, %mask {permutation_map = affine_map<(i, j) -> (j, i)>} : tensor<2x3xi8>, vector<3x2xi8>
  // TRANSFERS: result 1 = dense<{{\[}}[1, 2, 3], [4, 2, 9]]>
  %1 = vector.transfer_write %0, %a[%one, %one] : vector<3x2xi8>, tensor<2x3xi8>
  // TRANSFERS: result 2 = dense<[95, 244]>
  %start = arith.constant dense<1> : vector<2xi32>
  %2 = vector.contract {indexing_maps = [affine_map<(i, k) -> (k, i)>, affine_map<(i, k) -> (k, i)>, affine_map<(i, k) -> (i)>],
                        iterator_types = ["parallel", "reduction"]} %0, %0, %start : vector<3x2xi8>, vector<3x2xi8> into vector<2xi32>
  return %0, %1, %2 : vector<3x2xi8>, tensor<2x3xi8>, vector<2xi32>
}

func.func @reversed(%a: tensor<4xi8>) -> tensor<4xi8> {
  // REVERSED: result 0 = dense<[3, 4, 1, 2]>
  %0 = scf.forall (%i) = (0) to (4) step (2) shared_outs(%out = %a) -> tensor<4xi8> {
    %j = affine.apply affine_map<(i) -> (2 - i)>(%i)
    %half = tensor.extract_slice %a[%j] [2] [1] : tensor<4xi8> to tensor<2xi8>
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %half into %out[%i] [2] [1] : tensor<2xi8> into tensor<4xi8>
    }
  }
  return %0 : tensor<4xi8>
}

func.func @buffered(%a: tensor<2xi16>, %b: memref<2xi16>) {
  // BUFFERED: argument %b = dense<[1, 2]>
  %zero = arith.constant 0 : index
  %bytes = memref.alloca() : memref<4xi8>
  %view = memref.view %bytes[%zero][] : memref<4xi8> to memref<2xi16>
  %buffer = bufferization.to_buffer %a : tensor<2xi16> to memref<2xi16>
  %v = vector.load %buffer[%zero] : memref<2xi16>, vector<2xi16>
  vector.store %v, %view[%zero] : memref<2xi16>, vector<2xi16>
  %t = bufferization.to_tensor %view restrict : memref<2xi16> to tensor<2xi16>
  bufferization.materialize_in_destination %t in writable %b : (tensor<2xi16>, memref<2xi16>) -> ()
  return
}

// Each trip patches the tensor, and the older versions keep their elements.
// RUN: lockstep run %s --entry=patched | FileCheck %s --check-prefix=PATCHED
func.func @patched() -> (i32, i32, i32) {
  %zero = arith.constant 0 : index
  %one = arith.constant 1 : index
  %size = arith.constant 300 : index
  %trips = arith.constant 200000 : index
  %unit = arith.constant 1 : i32
  %start = arith.constant dense<0> : tensor<300xi32>
  %counts = scf.for %i = %zero to %trips step %one iter_args(%t = %start) -> tensor<300xi32> {
    %at = arith.remui %i, %size : index
    %old = tensor.extract %t[%at] : tensor<300xi32>
    %new = arith.addi %old, %unit : i32
    %next = tensor.insert %new into %t[%at] : tensor<300xi32>
    scf.yield %next : tensor<300xi32>
  }
  %first = tensor.insert %unit into %counts[%zero] : tensor<300xi32>
  %second = tensor.insert %unit into %counts[%one] : tensor<300xi32>
  // PATCHED: result 0 = 667
  %0 = tensor.extract %counts[%zero] : tensor<300xi32>
  // PATCHED: result 1 = 667
  %1 = tensor.extract %second[%zero] : tensor<300xi32>
  // PATCHED: result 2 = 1
  %2 = tensor.extract %first[%zero] : tensor<300xi32>
  return %0, %1, %2 : i32, i32, i32
}
