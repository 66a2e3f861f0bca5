module {
  func.func @f(%arg0: memref<1x1xf64>, %arg1: memref<1x1xf32>, %arg2: memref<1x1xf64>) {
    linalg.matmul ins(%arg2, %arg0 : memref<1x1xf64>, memref<1x1xf64>) outs(%arg1 : memref<1x1xf32>)
    return
  }
}