// RUN: lockstep run %s --entry=moves --input='dense<[[1, 2, 3], [4, 5, 6]]>' | FileCheck %s --check-prefix=MOVES
// RUN: lockstep run %s --entry=sums --input='dense<[[1, 2, 3], [4, 5, 6]]>' | FileCheck %s --check-prefix=SUMS

func.func @moves(%a: vector<2x3xi8>) -> (vector<3x2xi8>, vector<3x2xi8>, vector<2x2xi8>, vector<2x3xi8>, vector<4xi8>, vector<2x3xi1>, i8) {
  // MOVES: result 0 = dense<{{\[}}[1, 4], [2, 5], [3, 6]]>
  %0 = vector.transpose %a, [1, 0] : vector<2x3xi8> to vector<3x2xi8>
  // MOVES: result 1 = dense<{{\[}}[1, 2], [3, 4], [5, 6]]>
  %1 = vector.shape_cast %a : vector<2x3xi8> to vector<3x2xi8>
  // MOVES: result 2 = dense<{{\[}}[3, 3], [6, 6]]>
  %column = vector.extract_strided_slice %a {offsets = [0, 2], sizes = [2, 1], strides = [1, 1]} : vector<2x3xi8> to vector<2x1xi8>
  %2 = vector.broadcast %column : vector<2x1xi8> to vector<2x2xi8>
  // MOVES: result 3 = dense<{{\[}}[1, 2, 3], [4, 2, 5]]>
  %pair = vector.extract %0[1] : vector<2xi8> from vector<3x2xi8>
  %3 = vector.insert_strided_slice %pair, %a {offsets = [1, 1], strides = [1]} : vector<2xi8> into vector<2x3xi8>
  // MOVES: result 4 = dense<[5, poison, 3, 2]>
  %row = vector.extract %a[0] : vector<3xi8> from vector<2x3xi8>
  %4 = vector.shuffle %pair, %row [1, -1, 4, 0] : vector<2xi8>, vector<3xi8>
  // MOVES: result 5 = dense<{{\[}}[true, true, true], [false, false, false]]>
  %one = arith.constant 1 : index
  %nine = arith.constant 9 : index
  %5 = vector.create_mask %one, %nine : vector<2x3xi1>
  // MOVES: result 6 = poison
  %6 = vector.extract %row[%nine] : i8 from vector<3xi8>
  return %0, %1, %2, %3, %4, %5, %6 : vector<3x2xi8>, vector<3x2xi8>, vector<2x2xi8>, vector<2x3xi8>, vector<4xi8>, vector<2x3xi1>, i8
}

func.func @sums(%a: vector<2x3xi8>) -> (vector<2xi8>, i8) {
  // SUMS: result 0 = dense<[16, 35]>
  %start = arith.constant dense<[10, 20]> : vector<2xi8>
  %0 = vector.multi_reduction <add>, %a, %start [1] : vector<2x3xi8> to vector<2xi8>
  // SUMS: result 1 = 120
  %row = vector.extract %a[1] : vector<3xi8> from vector<2x3xi8>
  %1 = vector.reduction <mul>, %row : vector<3xi8> into i8
  return %0, %1 : vector<2xi8>, i8
}
