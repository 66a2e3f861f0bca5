// Fills %out.
func.func @f(%a: memref<2xi32>, %b: memref<3xi32>, %out: memref<5xi32>) {
  thlo.concatenate ins(%a : memref<2xi32>, %b : memref<3xi32>) outs(%out : memref<5xi32>) {dimension = 0 : i64}
  return
}
