// RUN: lockstep-opt %s --linalg-specialize-generic-ops --mlir-print-local-scope | FileCheck %s
// RUN: lockstep check %s --compiler=own -- --linalg-specialize-generic-ops | FileCheck %s --check-prefix=VERDICT
// VERDICT: 4 proved, 1 unchanged

#matmul = {
  indexing_maps = [affine_map<(k, j, i) -> (j, k)>, affine_map<(k, j, i) -> (i, k)>, affine_map<(k, j, i) -> (i, j)>],
  iterator_types = ["reduction", "parallel", "parallel"]}

// CHECK-LABEL: @keeps_the_transposition_and_the_cast
// CHECK: linalg.matmul indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d2)>, affine_map<(d0, d1, d2) -> (d1, d2)>, {{.*}} {cast = #linalg.type_fn<cast_unsigned>} ins(%arg1, %arg0
func.func @keeps_the_transposition_and_the_cast(%b: tensor<4x3xi8>, %a: tensor<2x3xi8>, %c: tensor<2x4xi32>) -> tensor<2x4xi32> {
  %r = linalg.generic #matmul ins(%b, %a : tensor<4x3xi8>, tensor<2x3xi8>) outs(%c : tensor<2x4xi32>) {
  ^bb0(%x: i8, %y: i8, %sum: i32):
    %0 = arith.extui %x : i8 to i32
    %1 = arith.extui %y : i8 to i32
    %2 = arith.muli %0, %1 overflow<nsw> : i32
    %3 = arith.addi %2, %sum : i32
    linalg.yield %3 : i32
  } -> tensor<2x4xi32>
  return %r : tensor<2x4xi32>
}

// CHECK-LABEL: @looks_through_nothing
// CHECK: linalg.generic
func.func @looks_through_nothing(%a: memref<2x2xf32>, %b: memref<2x2xf32>, %c: memref<2x2xf32>) {
  linalg.generic #matmul ins(%a, %b : memref<2x2xf32>, memref<2x2xf32>) outs(%c : memref<2x2xf32>) {
  ^bb0(%x: f32, %y: f32, %sum: f32):
    %0 = arith.negf %x : f32
    %1 = arith.mulf %0, %y : f32
    %2 = arith.addf %sum, %1 : f32
    linalg.yield %2 : f32
  }
  return
}

// CHECK-LABEL: @reads_off_the_window
// CHECK: linalg.pooling_nwc_max {dilations = dense<3> : tensor<1xi64>, strides = dense<2> : tensor<1xi64>}
func.func @reads_off_the_window(%a: memref<1x6x2xf32>, %w: memref<2xf32>, %c: memref<1x2x2xf32>) {
  linalg.generic {indexing_maps = [affine_map<(k, n, w, c) -> (n, k * 3 + w * 2, c)>, affine_map<(k, n, w, c) -> (k)>, affine_map<(k, n, w, c) -> (n, w, c)>],
                  iterator_types = ["reduction", "parallel", "parallel", "parallel"]}
      ins(%a, %w : memref<1x6x2xf32>, memref<2xf32>) outs(%c : memref<1x2x2xf32>) {
  ^bb0(%x: f32, %unused: f32, %best: f32):
    %0 = arith.maximumf %x, %best : f32
    linalg.yield %0 : f32
  }
  return
}

// CHECK-LABEL: @aligns_its_inputs
// CHECK: %[[T:.*]] = linalg.transpose ins(%arg0
// CHECK: %[[B:.*]] = linalg.broadcast ins(%[[T]] {{.*}} dimensions = [1]
// CHECK: linalg.sub ins(%arg1, %[[B]] : f32,
func.func @aligns_its_inputs(%a: tensor<4x2xf32>, %k: f32, %c: tensor<2x3x4xf32>) -> tensor<2x3x4xf32> {
  %r = linalg.generic {indexing_maps = [affine_map<(i, j, k) -> (k, i)>, affine_map<(i, j, k) -> ()>, affine_map<(i, j, k) -> (i, j, k)>],
                       iterator_types = ["parallel", "parallel", "parallel"]}
      ins(%a, %k : tensor<4x2xf32>, f32) outs(%c : tensor<2x3x4xf32>) {
  ^bb0(%x: f32, %y: f32, %old: f32):
    %0 = arith.subf %y, %x : f32
    linalg.yield %0 : f32
  } -> tensor<2x3x4xf32>
  return %r : tensor<2x3x4xf32>
}

// CHECK-LABEL: @fills
// CHECK: linalg.fill
func.func @fills(%c: memref<2x3xi8>) {
  %one = arith.constant 1 : i8
  linalg.generic {indexing_maps = [affine_map<(i, j) -> (j, i)>], iterator_types = ["parallel", "parallel"]} outs(%c : memref<2x3xi8>) {
  ^bb0(%old: i8):
    linalg.yield %one : i8
  }
  return
}
