// REQUIRES: mlir-20
// RUN: lockstep check %s --compiler=%mlir-opt-20 -- --convert-linalg-to-loops | FileCheck %s
// RUN: lockstep gen linalg --count=100 --compiler=%mlir-opt-20 | %mlir-opt-20 --split-input-file -o /dev/null
// RUN: lockstep gen shard --count=100 --compiler=%mlir-opt-20 | %mlir-opt-20 --split-input-file -o /dev/null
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

func.func @transposed(%a: memref<3x2xi8>, %b: memref<3x4xi8>, %c: memref<2x4xi8>) {
  linalg.matmul_transpose_a ins(%a, %b : memref<3x2xi8>, memref<3x4xi8>) outs(%c : memref<2x4xi8>)
  return
}

func.func @elemwise(%a: memref<2xi8>, %b: memref<2xi32>) {
  linalg.elemwise_binary {fun = #linalg.binary_fn<sub>} ins(%a, %a : memref<2xi8>, memref<2xi8>) outs(%b : memref<2xi32>)
  return
}
