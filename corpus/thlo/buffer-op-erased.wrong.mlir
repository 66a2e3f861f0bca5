// mlir-hlo declared the op free of side effects, so on buffers any pass erased it as dead.
func.func @f(%a: memref<2xi32>, %b: memref<3xi32>, %out: memref<5xi32>) {
  return
}
