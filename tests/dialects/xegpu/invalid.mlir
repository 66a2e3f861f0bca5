// RUN: lockstep-opt %s --split-input-file --verify-diagnostics --xegpu-wg-to-sg-distribute

// expected-error @below {{a layout needs sg_layout, inst_data or lane_layout}}
#l = #xegpu.layout<order = [0]>

// -----

// expected-error @below {{a slice cannot hide dimension 1}}
#l = #xegpu.slice<#xegpu.slice<#xegpu.layout<sg_layout = [2, 2]>, dims = [0]>, dims = [1]>

// -----

// expected-error @below {{a range must end after it starts}}
#r = #xegpu.range<[2, 2]>

// -----

func.func @misfit(%a: memref<8xf32>) {
  // expected-error @below {{in dimension 0, one of sg_layout * sg_data and the size must divide the other (4 and 6)}}
  %t = xegpu.create_nd_tdesc %a : memref<8xf32> -> !xegpu.tensor_desc<6xf32, #xegpu.layout<sg_layout = [2], sg_data = [2]>>
  return
}

// -----

func.func @hint(%t: !xegpu.tensor_desc<4xf32>) {
  // expected-error @below {{has a cache hint for writing}}
  %v = xegpu.load_nd %t <{l1_hint = #xegpu.cache_hint<write_back>}> : !xegpu.tensor_desc<4xf32> -> vector<4xf32>
  return
}

// -----

func.func @packed(%t: !xegpu.tensor_desc<4x8xf16>) {
  // expected-error @below {{needs a value of shape [2, 8, 2], not [8, 2, 2]}}
  %v = xegpu.load_nd %t <{packed}> : !xegpu.tensor_desc<4x8xf16> -> vector<8x2x2xf16>
  return
}

// -----

func.func @depth(%a: vector<2x4xf16>, %b: vector<3x2xf16>) {
  // expected-error @below {{needs as many rows of rhs as columns of lhs}}
  %c = xegpu.dpas %a, %b : vector<2x4xf16>, vector<3x2xf16> -> vector<2x2xf32>
  return
}

// -----

#rows = #xegpu.layout<sg_layout = [2, 1]>
#columns = #xegpu.layout<sg_layout = [1, 2]>
func.func @mismatch(%m: !xegpu.mem_desc<2x2xf32>) {
  %v = xegpu.load_matrix %m[0, 0] <{layout = #rows}> : !xegpu.mem_desc<2x2xf32> -> vector<2x2xf32>
  // expected-error @below {{needs elements of a vector<2x2xf32> that other subgroups hold}}
  %w = arith.negf %v {layout_result_0 = #columns} : vector<2x2xf32>
  return
}

// -----

#rows = #xegpu.layout<sg_layout = [2, 1]>
#columns = #xegpu.layout<sg_layout = [1, 2]>
func.func @barrier_in_range(%m: !xegpu.mem_desc<2x2xf32>, %c: i1) {
  scf.if %c {
    %v = xegpu.load_matrix %m[0, 0] <{layout = #rows}> : !xegpu.mem_desc<2x2xf32> -> vector<2x2xf32>
    // expected-error @below {{takes a barrier, but not all of them get there}}
    %w = xegpu.convert_layout %v <{input_layout = #rows, target_layout = #columns}> : vector<2x2xf32>
  } {sg_id_range = #xegpu.range<[1, 3]>}
  return
}
