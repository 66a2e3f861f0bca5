// RUN: lockstep run %s --entry=integers | FileCheck %s --check-prefix=INTEGERS
// RUN: lockstep run %s --entry=floats | FileCheck %s --check-prefix=FLOATS
// RUN: lockstep run %s --entry=poison | FileCheck %s --check-prefix=POISON
// RUN: lockstep run %s --entry=indices | FileCheck %s --check-prefix=INDICES

func.func @integers() -> (i8, i8, i8, i8, i8, i8, i200, i8, i1) {
  %a = arith.constant -7 : i8
  %b = arith.constant 2 : i8
  // INTEGERS: result 0 = -3 : i8
  %0 = arith.divsi %a, %b : i8
  // INTEGERS: result 1 = -4 : i8
  %1 = arith.floordivsi %a, %b : i8
  // INTEGERS: result 2 = 125 : i8
  %2 = arith.ceildivui %a, %b : i8
  // INTEGERS: result 3 = -1 : i8
  %3 = arith.remsi %a, %b : i8
  // INTEGERS: result 4 = 1 : i8
  %low, %4 = arith.mului_extended %a, %b : i8
  // INTEGERS: result 5 = 6 : i8
  %5 = math.ctlz %b : i8
  // INTEGERS: result 6 = 1427247692705959881058285969449495136382746624 : i200
  %one = arith.constant 1 : i200
  %far = arith.constant 150 : i200
  %6 = arith.shli %one, %far : i200
  // INTEGERS: result 7 = 49 : i8
  %7 = math.ipowi %a, %b : i8
  // INTEGERS: result 8 = true
  %8 = arith.cmpi uge, %a, %b : i8
  return %0, %1, %2, %3, %4, %5, %6, %7, %8 : i8, i8, i8, i8, i8, i8, i200, i8, i1
}

func.func @floats() -> (f32, f32, f32, f32, bf16, f16, i1, complex<f32>) {
  %quarter = arith.constant -0.25 : f32
  %zero = arith.constant 0.0 : f32
  %nan = arith.divf %zero, %zero : f32
  // FLOATS: result 0 = -0.0 : f32
  %0 = math.round %quarter : f32
  // FLOATS: result 1 = -0.0 : f32
  %1 = arith.minimumf %zero, %0 : f32
  // FLOATS: result 2 = 0x7FC00000 : f32
  %2 = arith.maximumf %quarter, %nan : f32
  // FLOATS: result 3 = -0.25 : f32
  %3 = arith.maxnumf %quarter, %nan : f32
  // FLOATS: result 4 = 256.0 : bf16
  %odd = arith.constant 257 : i32
  %4 = arith.sitofp %odd : i32 to bf16
  // FLOATS: result 5 = 0x7C00 : f16
  %large = arith.constant 65520.0 : f32
  %5 = arith.truncf %large : f32 to f16
  // FLOATS: result 6 = true
  %6 = arith.cmpf ult, %nan, %zero : f32
  // FLOATS: result 7 = #complex.number<:f32 -3.0, 4.0>
  %z = complex.constant [1.0 : f32, 2.0 : f32] : complex<f32>
  %7 = complex.mul %z, %z : complex<f32>
  return %0, %1, %2, %3, %4, %5, %6, %7 : f32, f32, f32, f32, bf16, f16, i1, complex<f32>
}

func.func @poison() -> (i8, i8, i8, i8, i8, i8, f32) {
  %max = arith.constant 127 : i8
  %false = arith.constant false
  // POISON: result 0 = poison
  %0 = arith.addi %max, %max overflow<nsw> : i8
  // POISON: result 1 = -2 : i8
  %1 = arith.addi %max, %max overflow<nuw> : i8
  // POISON: result 2 = 127 : i8
  %2 = arith.select %false, %0, %max : i8
  // POISON: result 3 = poison
  %3 = arith.shrui %max, %max : i8
  // POISON: result 4 = -128 : i8
  %edge = arith.constant -128.5 : f32
  %4 = arith.fptosi %edge : f32 to i8
  // POISON: result 5 = poison
  %5 = arith.fptoui %edge : f32 to i8
  // POISON: result 6 = poison
  %6 = math.sqrt %edge fastmath<nnan> : f32
  return %0, %1, %2, %3, %4, %5, %6 : i8, i8, i8, i8, i8, i8, f32
}

func.func @indices() -> (index, index, index, index, index) {
  %n = arith.constant -7 : index
  %m = arith.constant 23 : index
  // INDICES: result 0 = -18 : index
  %0 = affine.apply affine_map<(i) -> (i mod 3 + (i floordiv 4) * 10)>(%n)
  // INDICES: result 1 = -7 : index
  %1 = affine.min affine_map<(i)[s] -> (i, s ceildiv 2)>(%n)[%m]
  // INDICES: result 2 = 2 : index
  // INDICES: result 3 = 3 : index
  %2:3 = affine.delinearize_index %m into (3, 4) : index, index, index
  // INDICES: result 4 = 23 : index
  %3 = affine.linearize_index [%2#0, %2#1, %2#2] by (2, 3, 4) : index
  return %0, %1, %2#1, %2#2, %3 : index, index, index, index, index
}
