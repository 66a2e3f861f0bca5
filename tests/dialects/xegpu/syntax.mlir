// Every op, and the corners of the syntax that the generator does not write.
// RUN: lockstep diff %s | FileCheck %s
// RUN: lockstep-opt %s --emit-bytecode | lockstep-opt | FileCheck %s --check-prefix=KEPT
// CHECK: 1 program: 0 differences
// KEPT: #xegpu.mem_layout<block = [4, 4], stride = [1, 8]>
// KEPT: #xegpu.range<[0 : i64, 2 : i64]>

#l = #xegpu.layout<sg_layout = [2, 2], sg_data = [4, 4]>
gpu.module @m {
  gpu.func @k(%a: memref<8x8xf32>, %o: memref<8x8xf32>, %p: ui64, %b: memref<64xf32>, %i: index, %q: i8) workgroup(%slm: memref<256xi8, 3>) kernel {
    %d = xegpu.create_mem_desc %slm : memref<256xi8, 3> -> !xegpu.mem_desc<8x8xf32, #xegpu.mem_layout<stride = [1, 8], block = [4,4]>>
    %t1 = xegpu.create_nd_tdesc %a : memref<8x8xf32> -> !xegpu.tensor_desc<8x8xf32, #xegpu.block_tdesc_attr<array_length = 1, boundary_check = true>, #l>
    %t3 = xegpu.create_nd_tdesc %a[%i, 1] : memref<8x8xf32> -> !xegpu.tensor_desc<8x4xf32, #xegpu.block_tdesc_attr<array_length = 2, boundary_check = false, memory_space = global>>
    %t4 = xegpu.create_nd_tdesc %p, shape: [%i, 8], strides: [8, 1] : ui64 -> !xegpu.tensor_desc<8x4xf32>
    %t5 = xegpu.create_nd_tdesc %a, shape: [8, 8], strides: [8, 1] : memref<8x8xf32> -> !xegpu.tensor_desc<8x4xf32>
    %x = xegpu.load_nd %t1[0, %i] {layout = #l, l1_hint = #xegpu.cache_hint<cached>} : !xegpu.tensor_desc<8x8xf32, #xegpu.block_tdesc_attr<array_length = 1, boundary_check = true>, #l> -> vector<8x8xf32>
    %x2 = xegpu.load_nd %t4 : !xegpu.tensor_desc<8x4xf32> -> vector<8x4xf32>
    xegpu.prefetch_nd %t4[0, 0] : !xegpu.tensor_desc<8x4xf32>
    xegpu.store_matrix %x, %d[0, %i] <{layout = #l}> : vector<8x8xf32>, !xegpu.mem_desc<8x8xf32, #xegpu.mem_layout<stride = [1, 8], block = [4,4]>>, index
    %s = vector.step : vector<4xindex>
    %m = vector.constant_mask [2] : vector<4xi1>
    %g = xegpu.create_tdesc %b, %s : memref<64xf32>, vector<4xindex> -> !xegpu.tensor_desc<4xf32, #xegpu.scatter_tdesc_attr<>>
    %g2 = xegpu.create_tdesc %b, %s : memref<64xf32>, vector<4xindex> -> !xegpu.tensor_desc<4x2xf32, #xegpu.scatter_tdesc_attr<chunk_size = 2>>
    %y = xegpu.load %g, %m : !xegpu.tensor_desc<4xf32, #xegpu.scatter_tdesc_attr<>>, vector<4xi1> -> vector<4xf32>
    %z = xegpu.atomic_rmw addf %g, %m, %y : !xegpu.tensor_desc<4xf32, #xegpu.scatter_tdesc_attr<>>, vector<4xi1>, vector<4xf32> -> vector<4xf32>
    xegpu.prefetch %b[%s] : memref<64xf32>, vector<4xindex>
    xegpu.alloc_nbarrier 8
    %n = xegpu.init_nbarrier %q, %q : i8, i8 -> !xegpu.nbarrier
    xegpu.nbarrier_arrive %n : !xegpu.nbarrier
    xegpu.nbarrier_wait %n : !xegpu.nbarrier
    %g3 = xegpu.update_offset %g, %s : !xegpu.tensor_desc<4xf32, #xegpu.scatter_tdesc_attr<>>, vector<4xindex>
    xegpu.store %y, %g3, %m <{l2_hint = #xegpu.cache_hint<write_back>}> : vector<4xf32>, !xegpu.tensor_desc<4xf32, #xegpu.scatter_tdesc_attr<>>, vector<4xi1>
    xegpu.prefetch %p[%i] <{offset_align_byte = 4}> : ui64, index
    %one = xegpu.load_matrix %d[1, 1] : !xegpu.mem_desc<8x8xf32, #xegpu.mem_layout<stride = [1, 8], block = [4, 4]>> -> f32
    xegpu.fence memory_kind = slm, fence_scope = workgroup
    %c = xegpu.convert_layout %x <{input_layout = #l, target_layout = #xegpu.slice<#xegpu.slice<#xegpu.layout<sg_layout=[1,1,2,2], sg_data=[1,1,4,4]>, dims=[0]>, dims=[0]>}> : vector<8x8xf32>
    %t = arith.constant true
    scf.if %t { gpu.barrier } {sg_id_range = #xegpu.range<[0, 2]>}
    gpu.return
  }
}
