module {
  func.func @f(%arg0: memref<2x2xf32>, %arg1: memref<2x2xf32>, %arg2: memref<2x2xf32>) {
    linalg.matmul ins(%arg2, %arg0 : memref<2x2xf32>, memref<2x2xf32>) outs(%arg1 : memref<2x2xf32>)
    return
  }
}