// Lockstep's xegpu dialect: upstream's op names and syntax, our definitions.

include "dialects/xegpu/Layouts.td"
include "mlir/Dialect/Arith/IR/ArithBase.td"
include "mlir/Interfaces/InferTypeOpInterface.td"
include "mlir/Interfaces/SideEffectInterfaces.td"

def Element : Type<CPred<"::lockstep::xegpu::isElement($_self)">, "a number that the hardware has">;
defvar Pointer = AnyTypeOf<[I32, I64, UI32, UI64]>;
defvar Elements = FixedVectorOfNonZeroRankOf<[Element]>;
defvar Offsets = FixedVectorOfNonZeroRankOf<[Index]>;
defvar Mask = FixedVectorOfNonZeroRankOf<[I1]>;
defvar Payload = AnyTypeOf<[Elements, Element]>;
defvar Row = AnyTypeOf<[MemRefRankOf<[Element], [1]>, Pointer]>;
defvar Numbers = OptionalAttr<DenseI64ArrayAttr>;
defvar Hint = OptionalAttr<CacheHintAttr>;
defvar MaybeLayout = OptionalAttr<Layout>;
defvar HintsAndLayout = (ins Hint:$l1_hint, Hint:$l2_hint, Hint:$l3_hint, MaybeLayout:$layout);
defvar Reads = MemoryEffects<[MemRead]>;
defvar Writes = MemoryEffects<[MemWrite]>;

class Plain<string mnemonic, list<Trait> traits = []> : Op<XeGPUDialect, mnemonic, traits>;
class Verified<string mnemonic, list<Trait> traits = []> : Plain<mnemonic, traits> {
  let hasVerifier = 1;
}

//===----------------------------------------------------------------------===//
// Blocks
//===----------------------------------------------------------------------===//

def CreateBlockOp : Verified<"create_nd_tdesc", [Pure, AttrSizedOperandSegments]> {
  let summary = "Describes a tile of the last dimensions of an array. A shape and strides override the memref's";
  let arguments = (ins AnyTypeOf<[Non0RankedMemRefOf<[Element]>, Pointer]>:$source,
    Variadic<Index>:$offsets, Variadic<Index>:$shape, Variadic<Index>:$strides,
    Numbers:$const_offsets, Numbers:$const_shape, Numbers:$const_strides);
  let results = (outs TensorDescType:$descriptor);
  let assemblyFormat = [{
    $source `` custom<Offsets>($offsets, $const_offsets)
    (`,` `shape` `:` custom<DynamicIndexList>($shape, $const_shape)^
     `,` `strides` `:` custom<DynamicIndexList>($strides, $const_strides))?
    attr-dict `:` type($source) `->` qualified(type($descriptor))
  }];
}

def MoveBlockOp : Verified<"update_nd_offset", [Pure, AllTypesMatch<["descriptor", "result"]>]> {
  let summary = "The same tile, further along";
  let arguments = (ins TensorDescType:$descriptor, Variadic<Index>:$offsets, DenseI64ArrayAttr:$const_offsets);
  let results = (outs TensorDescType:$result);
  let assemblyFormat = [{
    $descriptor `,` custom<DynamicIndexList>($offsets, $const_offsets) attr-dict `:` qualified(type($result))
  }];
}

// The offsets of an access are added to those of its descriptor.
defvar BlockOperands = !con(
  (ins TensorDescType:$descriptor, Variadic<Index>:$offsets, Numbers:$const_offsets), HintsAndLayout);
defvar blockSyntax = "$descriptor `` custom<Offsets>($offsets, $const_offsets) prop-dict attr-dict `:` ";

def PrefetchBlockOp : Verified<"prefetch_nd"> {
  let arguments = BlockOperands;
  let assemblyFormat = blockSyntax # "qualified(type($descriptor))";
}

def LoadBlockOp : Verified<"load_nd", [Reads, AllElementTypesMatch<["value", "descriptor"]>]> {
  let summary = "Reads a tile. `packed` moves groups of rows into a last dimension";
  let arguments = !con(BlockOperands, (ins UnitAttr:$packed, Numbers:$transpose));
  let results = (outs Elements:$value);
  let assemblyFormat = blockSyntax # "qualified(type($descriptor)) `->` type($value)";
}

def StoreBlockOp : Verified<"store_nd", [Writes, AllElementTypesMatch<["value", "descriptor"]>]> {
  let arguments = !con((ins Elements:$value), BlockOperands);
  let assemblyFormat = !strconcat("$value `,` ", blockSyntax, "type($value) `,` qualified(type($descriptor))");
}

//===----------------------------------------------------------------------===//
// Scattered chunks
//===----------------------------------------------------------------------===//

def CreateScatterOp : Verified<"create_tdesc", [Pure]> {
  let summary = "Describes a chunk at each offset, which counts elements";
  let arguments = (ins Row:$source, Offsets:$offsets);
  let results = (outs TensorDescType:$descriptor);
  let assemblyFormat = [{
    $source `,` $offsets attr-dict `:` type($source) `,` type($offsets) `->` qualified(type($descriptor))
  }];
}

def MoveScatterOp : Verified<"update_offset", [AllTypesMatch<["descriptor", "result"]>]> {
  let arguments = (ins TensorDescType:$descriptor, Offsets:$offsets);
  let results = (outs TensorDescType:$result);
  let assemblyFormat = "$descriptor `,` $offsets attr-dict `:` qualified(type($descriptor)) `,` type($offsets)";
}

// Either a descriptor, or a base with offsets.
defvar ScatterOperands = !con(
  (ins AnyTypeOf<[TensorDescType, Row]>:$base, Optional<AnyTypeOf<[Offsets, Index]>>:$offsets), HintsAndLayout);
defvar MaskAndChunk = (ins AnyTypeOf<[Mask, I1]>:$mask, OptionalAttr<I64Attr>:$chunk_size);
defvar maskedSyntax = "$base (`[` $offsets^ `]`)? `,` $mask prop-dict attr-dict `:` type(operands)";

def PrefetchOp : Verified<"prefetch"> {
  let arguments = !con(ScatterOperands, (ins OptionalAttr<I64Attr>:$offset_align_byte));
  let assemblyFormat = "$base (`[` $offsets^ `]`)? prop-dict attr-dict `:` type(operands)";
}

def GatherOp : Verified<"load", [Reads]> {
  let summary = "Reads the chunks whose mask bit is set";
  let arguments = !con(ScatterOperands, MaskAndChunk);
  let results = (outs Payload:$value);
  let assemblyFormat = maskedSyntax # " `->` type($value)";
}

def ScatterOp : Verified<"store", [Writes]> {
  let arguments = !con((ins Payload:$value), ScatterOperands, MaskAndChunk);
  let assemblyFormat = !strconcat("$value `,` ", maskedSyntax);
}

def AtomicOp : Plain<"atomic_rmw", [MemoryEffects<[MemRead, MemWrite]>,
    AllElementTypesMatch<["descriptor", "value", "result"]>, AllShapesMatch<["descriptor", "value", "result"]>]> {
  let summary = "Combines `value` into memory, and gives what was there";
  let arguments = (ins AtomicRMWKindAttr:$kind, TensorDescType:$descriptor, Mask:$mask, Elements:$value,
                       MaybeLayout:$layout);
  let results = (outs Elements:$result);
  let assemblyFormat = [{
    $kind $descriptor `,` $mask `,` $value attr-dict `:`
    qualified(type($descriptor)) `,` type($mask) `,` type($value) `->` type($result)
  }];
}

//===----------------------------------------------------------------------===//
// Matrices in shared memory
//===----------------------------------------------------------------------===//

def CreateMatrixOp : Verified<"create_mem_desc", [Pure]> {
  let summary = "Views the bytes of a buffer as a matrix";
  let arguments = (ins StaticShapeMemRefOf<[Element]>:$source);
  let results = (outs MemDescType:$matrix);
  let assemblyFormat = "$source prop-dict attr-dict `` `:` type($source) `->` qualified(type($matrix))";
}

defvar MatrixOperands = (ins MemDescType:$matrix, Variadic<Index>:$offsets, DenseI64ArrayAttr:$const_offsets,
                             UnitAttr:$subgroup_block_io, MaybeLayout:$layout);
defvar matrixSyntax =
  "$matrix `` custom<DynamicIndexList>($offsets, $const_offsets) prop-dict attr-dict `` `:` type(operands)";

def LoadMatrixOp : Verified<"load_matrix", [Reads, AllElementTypesMatch<["matrix", "value"]>]> {
  let arguments = MatrixOperands;
  let results = (outs Payload:$value);
  let assemblyFormat = matrixSyntax # " `->` type(results)";
}

def StoreMatrixOp : Verified<"store_matrix", [Writes, AllElementTypesMatch<["matrix", "value"]>]> {
  let arguments = !con((ins Payload:$value), MatrixOperands);
  let assemblyFormat = !strconcat("$value `,` ", matrixSyntax);
}

//===----------------------------------------------------------------------===//
// Computing
//===----------------------------------------------------------------------===//

defvar Factor = FixedVectorOfRankAndType<[1, 2, 3], [Element]>;
defvar Product = FixedVectorOfRankAndType<[1, 2], [Element]>;

def DpasOp : Verified<"dpas", [Pure, AllElementTypesMatch<["lhs", "rhs"]>]> {
  let summary = "lhs * rhs + acc. An rhs of rank 3 is packed";
  let arguments = (ins Factor:$lhs, Factor:$rhs, Optional<Product>:$acc,
                       MaybeLayout:$layout_a, MaybeLayout:$layout_b, MaybeLayout:$layout_cd);
  let results = (outs Product:$result);
  let assemblyFormat = [{
    $lhs `,` $rhs (`,` $acc^)? attr-dict `:` type($lhs) `,` type($rhs) (`,` type($acc)^)? `->` type($result)
  }];
}

def ConvertLayoutOp : Verified<"convert_layout", [Pure, AllTypesMatch<["source", "result"]>]> {
  let summary = "The same vector, spread in another way";
  let arguments = (ins Elements:$source, Layout:$input_layout, Layout:$target_layout);
  let results = (outs Elements:$result);
  let assemblyFormat = "$source prop-dict attr-dict `:` type($source)";
}

//===----------------------------------------------------------------------===//
// Synchronizing
//===----------------------------------------------------------------------===//

def FenceOp : Plain<"fence"> {
  let summary = "Orders a subgroup's own accesses. It waits for no other";
  let arguments = (ins MemorySpaceAttr:$memory_kind, FenceScopeAttr:$fence_scope);
  let assemblyFormat = "`memory_kind` `=` `` $memory_kind `,` `fence_scope` `=` `` $fence_scope attr-dict";
}

def AllocBarriersOp : Plain<"alloc_nbarrier"> {
  let arguments = (ins I64Attr:$nbarrier_num);
  let assemblyFormat = "$nbarrier_num attr-dict";
}

def InitBarrierOp : Plain<"init_nbarrier"> {
  let summary = "Names a barrier that opens when `count` subgroups have arrived";
  let arguments = (ins I8:$id, I8:$count);
  let results = (outs NamedBarrierType:$barrier);
  let assemblyFormat = "$id `,` $count attr-dict `:` type($id) `,` type($count) `->` qualified(type($barrier))";
}

class OnBarrier<string mnemonic> : Plain<mnemonic> {
  let arguments = (ins NamedBarrierType:$barrier);
  let assemblyFormat = "$barrier attr-dict `:` qualified(type($barrier))";
}
def ArriveOp : OnBarrier<"nbarrier_arrive">;
def WaitOp : OnBarrier<"nbarrier_wait">;
