// What only the solver can find or prove.
// RUN: split-file --leading-lines %s %t
// RUN: lockstep check %t/before.mlir --against %t/after.mlir --cross-check --solver-timeout=60s > %t/out || true
// RUN: FileCheck %s < %t/out

//--- before.mlir

// CHECK: error: the compiler changed result 0 of @one_input_in_four_billion
// CHECK: %x = 1580865301 : i32
func.func @one_input_in_four_billion(%x: i32) -> i32 {
  return %x : i32
}

// CHECK: changed result 0 of @one_float
// CHECK: %x = 617.25 : f32
func.func @one_float(%x: f32) -> f32 {
  return %x : f32
}

// CHECK: changed result 0 of @nan
// CHECK: %x = 0x7FC00000 : f32
func.func @nan(%x: f32) -> i1 {
  %r = arith.cmpf oeq, %x, %x : f32
  return %r : i1
}

// CHECK: changed result 0 of @signed_zero
// CHECK: %x = -0.0 : f32
func.func @signed_zero(%x: f32) -> f32 {
  %zero = arith.constant 0.0 : f32
  %r = arith.addf %x, %zero : f32
  return %r : f32
}

// CHECK: added poison to result 0 of @only_poison
// CHECK: %x = 2147483647 : i32
func.func @only_poison(%x: i32) -> i32 {
  %one = arith.constant 1 : i32
  %r = arith.addi %x, %one : i32
  return %r : i32
}

// CHECK: proved: @bit_trick: for all inputs of these sizes (64 output elements), by normal forms and Z3
func.func @bit_trick(%x: tensor<64xi32>, %y: tensor<64xi32>) -> tensor<64xi32> {
  %r = arith.addi %x, %y : tensor<64xi32>
  return %r : tensor<64xi32>
}

// CHECK: proved: @exact_floats: {{.*}} and Z3
func.func @exact_floats(%x: f16) -> f16 {
  %r = arith.addf %x, %x : f16
  return %r : f16
}

// CHECK: proved: @branch_on_data
func.func @branch_on_data(%m: memref<i32>, %x: i32) {
  %old = memref.load %m[] : memref<i32>
  %more = arith.cmpi sgt, %x, %old : i32
  scf.if %more { memref.store %x, %m[] : memref<i32> }
  return
}

// CHECK: proved: @index_from_data: {{.*}}; assumes that the input has no undefined behaviour
func.func @index_from_data(%t: tensor<8xi8>, %i: index, %j: index, %x: i8) -> i8 {
  %u = tensor.insert %x into %t[%i] : tensor<8xi8>
  %r = tensor.extract %u[%j] : tensor<8xi8>
  return %r : i8
}

// CHECK: changed result 0 of @forgotten_alias
func.func @forgotten_alias(%m: memref<4096xi8>, %i: index, %x: i8) -> i8 {
  %j = arith.constant 2989 : index
  memref.store %x, %m[%i] : memref<4096xi8>
  %r = memref.load %m[%j] : memref<4096xi8>
  return %r : i8
}

// CHECK: tested: @library_function: {{.*}}no proof: the solver's counterexample does not replay
func.func @library_function(%x: f32) -> f32 {
  %r = math.cos %x : f32
  return %r : f32
}

// CHECK: proved: @rarely_defined
func.func @rarely_defined(%x: i32) -> i32 {
  %odd = arith.constant 12345 : i32
  %key = arith.constant 987654321 : i32
  %hash = arith.muli %x, %odd : i32
  %hit = arith.cmpi eq, %hash, %key : i32
  cf.assert %hit, "wrong key"
  return %hash : i32
}

// CHECK: ill-formed: @never_defined: arith.divui divides by zero; the function has undefined behaviour on every input
func.func @never_defined(%x: i32) -> i32 {
  %one = arith.constant 1 : i32
  %next = arith.addi %x, %one : i32
  %even = arith.muli %x, %next : i32
  %zero = arith.andi %even, %one : i32
  %r = arith.divui %x, %zero : i32
  return %r : i32
}

//--- after.mlir

func.func @one_input_in_four_billion(%x: i32) -> i32 {
  %odd = arith.constant 1000003 : i32
  %key = arith.constant -43879297 : i32
  %hash = arith.muli %x, %odd : i32
  %hit = arith.cmpi eq, %hash, %key : i32
  %r = arith.select %hit, %odd, %x : i32
  return %r : i32
}

func.func @one_float(%x: f32) -> f32 {
  %key = arith.constant 1234.5 : f32
  %twice = arith.addf %x, %x : f32
  %hit = arith.cmpf oeq, %twice, %key : f32
  %r = arith.select %hit, %key, %x : f32
  return %r : f32
}

func.func @nan(%x: f32) -> i1 {
  %r = arith.constant true
  return %r : i1
}

func.func @signed_zero(%x: f32) -> f32 {
  return %x : f32
}

func.func @only_poison(%x: i32) -> i32 {
  %one = arith.constant 1 : i32
  %r = arith.addi %x, %one overflow<nsw> : i32
  return %r : i32
}

func.func @bit_trick(%x: tensor<64xi32>, %y: tensor<64xi32>) -> tensor<64xi32> {
  %either = arith.ori %x, %y : tensor<64xi32>
  %both = arith.andi %x, %y : tensor<64xi32>
  %r = arith.addi %either, %both : tensor<64xi32>
  return %r : tensor<64xi32>
}

func.func @exact_floats(%x: f16) -> f16 {
  %two = arith.constant 2.0 : f16
  %r = arith.mulf %x, %two : f16
  return %r : f16
}

func.func @branch_on_data(%m: memref<i32>, %x: i32) {
  %old = memref.load %m[] : memref<i32>
  %max = arith.maxsi %old, %x : i32
  memref.store %max, %m[] : memref<i32>
  return
}

func.func @index_from_data(%t: tensor<8xi8>, %i: index, %j: index, %x: i8) -> i8 {
  %old = tensor.extract %t[%j] : tensor<8xi8>
  %same = arith.cmpi eq, %i, %j : index
  %r = arith.select %same, %x, %old : i8
  return %r : i8
}

func.func @forgotten_alias(%m: memref<4096xi8>, %i: index, %x: i8) -> i8 {
  %j = arith.constant 2989 : index
  %r = memref.load %m[%j] : memref<4096xi8>
  memref.store %x, %m[%i] : memref<4096xi8>
  return %r : i8
}

func.func @library_function(%x: f32) -> f32 {
  %y = arith.negf %x : f32
  %r = math.cos %y : f32
  return %r : f32
}

func.func @rarely_defined(%x: i32) -> i32 {
  %r = arith.constant 987654321 : i32
  return %r : i32
}

func.func @never_defined(%x: i32) -> i32 {
  return %x : i32
}
