// REQUIRES: mlir-21
// RUN: lockstep check %s --compiler=%mlir-opt-21 -- --convert-linalg-to-loops | FileCheck %s
// RUN: lockstep gen linalg --count=100 --compiler=%mlir-opt-21 | %mlir-opt-21 --split-input-file -o /dev/null
// RUN: lockstep gen shard --count=100 --compiler=%mlir-opt-21 | %mlir-opt-21 --split-input-file -o /dev/null
// CHECK: {{^}}4 proved{{$}}

func.func @map(%a: memref<2xi8>, %b: memref<2xi8>) {
  linalg.map ins(%a : memref<2xi8>) outs(%b : memref<2xi8>) (%x: i8) {
    %y = arith.muli %x, %x : i8
    linalg.yield %y : i8
  }
  return
}

func.func @casting_fill(%x: i8, %b: memref<2xf32>) {
  linalg.fill ins(%x : i8) outs(%b : memref<2xf32>)
  return
}

func.func @transposed(%a: memref<1x2x3xi8>, %b: memref<1x4x3xi8>, %c: memref<1x2x4xi8>) {
  linalg.batch_matmul_transpose_b ins(%a, %b : memref<1x2x3xi8>, memref<1x4x3xi8>) outs(%c : memref<1x2x4xi8>)
  return
}

func.func @unsigned_floats(%a: memref<2xf32>, %b: memref<2xf32>) {
  linalg.elementwise kind=#linalg.elementwise_kind<max_unsigned> ins(%a, %b : memref<2xf32>, memref<2xf32>) outs(%b : memref<2xf32>)
  return
}
