// Sizes on which the input is undefined say nothing about the compiler.
// RUN: split-file --leading-lines %s %t
// RUN: lockstep check %t/before.mlir --against %t/after.mlir | FileCheck %s

//--- before.mlir

// CHECK: proved: @padding_overflows
func.func @padding_overflows(%x: tensor<4xi8>, %low: index, %high: index, %fill: i8) -> i1 {
  %zero = arith.constant 0 : index
  %padded = tensor.pad %x low[%low] high[%high] {
  ^bb0(%i: index):
    tensor.yield %fill : i8
  } : tensor<4xi8> to tensor<?xi8>
  %size = tensor.dim %padded, %zero : tensor<?xi8>
  %r = arith.cmpi sgt, %size, %zero : index
  return %r : i1
}

// Two results from a filter of 2 need 3 columns, even if the filter has no rows.
// CHECK: proved: @another_loop_is_empty
func.func @another_loop_is_empty(%x: tensor<1x?xi8>, %filter: tensor<?x2xi8>, %y: tensor<1x2xi8>) -> i1 {
  %one = arith.constant 1 : index
  %three = arith.constant 3 : index
  %unused = linalg.conv_2d ins(%x, %filter : tensor<1x?xi8>, tensor<?x2xi8>) outs(%y : tensor<1x2xi8>) -> tensor<1x2xi8>
  %columns = tensor.dim %x, %one : tensor<1x?xi8>
  %r = arith.cmpi sge, %columns, %three : index
  return %r : i1
}

//--- after.mlir

func.func @padding_overflows(%x: tensor<4xi8>, %low: index, %high: index, %fill: i8) -> i1 {
  %r = arith.constant true
  return %r : i1
}

func.func @another_loop_is_empty(%x: tensor<1x?xi8>, %filter: tensor<?x2xi8>, %y: tensor<1x2xi8>) -> i1 {
  %r = arith.constant true
  return %r : i1
}
