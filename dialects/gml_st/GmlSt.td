// Lockstep's gml_st dialect: the op names and syntax that mlir-hlo had in 2022,
// our definitions.

include "mlir/IR/AttrTypeBase.td"
include "mlir/Interfaces/InferTypeOpInterface.td"
include "mlir/Interfaces/SideEffectInterfaces.td"

def GmlStDialect : Dialect {
  let name = "gml_st";
  let cppNamespace = "::lockstep::gml_st";
  let summary = "Sets of positions in a tensor, and loops over them";
  let useDefaultTypePrinterParser = 1;
  let dependentDialects = [
    "::mlir::arith::ArithDialect", "::mlir::scf::SCFDialect",
    "::mlir::tensor::TensorDialect"];
}

def TileType : TypeDef<GmlStDialect, "Tile"> {
  let summary = "tile";
  let description = "Evenly spaced positions: an offset, a size and a stride in each dimension.";
  let mnemonic = "tile";
  let parameters = (ins ArrayRefParameter<"int64_t">:$shape);
  let hasCustomAssemblyFormat = 1;
}

def PointType : TypeDef<GmlStDialect, "Point"> {
  let summary = "point";
  let description = "One position. The type does not say of which rank.";
  let mnemonic = "point";
}

def AnySet : AnyTypeOf<[TileType, PointType], "tile or point">;

// These have no effects, but may be undefined, so they cannot be speculated.
class SetBase<string mnemonic, list<Trait> traits = []>
    : Op<GmlStDialect, mnemonic, traits # [NoMemoryEffect]> {
  let hasVerifier = 1;
}

//===----------------------------------------------------------------------===//
// Making sets
//===----------------------------------------------------------------------===//

// The accessor of a list that is part attribute and part operands.
class Mixed<string name> {
  code declaration = "::llvm::SmallVector<::mlir::OpFoldResult> getMixed" # name #
      "() { return ::mlir::getMixedValues(getStatic" # name # "(), get" # name #
      "(), getContext()); }\n";
}

def SpaceOp : SetBase<"space"> {
  let summary = "All positions of a shape";
  let arguments = (ins Variadic<Index>:$sizes, DenseI64ArrayAttr:$static_sizes);
  let results = (outs TileType:$result);
  let assemblyFormat = [{
    custom<DynamicIndexList>($sizes, $static_sizes) attr-dict `:` qualified(type($result))
  }];
  let extraClassDeclaration = Mixed<"Sizes">.declaration;
}

def TileOp : SetBase<"tile", [AttrSizedOperandSegments]> {
  let summary = "Evenly spaced positions of another tile";
  let arguments = (ins
    TileType:$superset,
    Variadic<Index>:$offsets, Variadic<Index>:$sizes, Variadic<Index>:$strides,
    DenseI64ArrayAttr:$static_offsets, DenseI64ArrayAttr:$static_sizes,
    DenseI64ArrayAttr:$static_strides);
  let results = (outs TileType:$result);
  let assemblyFormat = [{
    $superset custom<DynamicIndexList>($offsets, $static_offsets)
    custom<DynamicIndexList>($sizes, $static_sizes)
    custom<DynamicIndexList>($strides, $static_strides)
    attr-dict `:` qualified(type($superset)) `to` qualified(type($result))
  }];
  let extraClassDeclaration = Mixed<"Offsets">.declaration #
      Mixed<"Sizes">.declaration # Mixed<"Strides">.declaration;
}

def PointOp : SetBase<"point"> {
  let summary = "One position of a tile";
  let arguments = (ins TileType:$superset, Variadic<Index>:$offsets,
                       DenseI64ArrayAttr:$static_offsets);
  let results = (outs PointType:$result);
  let assemblyFormat = [{
    $superset custom<DynamicIndexList>($offsets, $static_offsets)
    attr-dict `:` qualified(type($superset)) `to` qualified(type($result))
  }];
  let extraClassDeclaration = Mixed<"Offsets">.declaration;
}

// Dimension i of the result is dimension dims[i] of the source.
class PickBase<string mnemonic> : SetBase<mnemonic> {
  let arguments = (ins AnySet:$source, DenseI64ArrayAttr:$dims);
  let results = (outs AnySet:$result);
  let assemblyFormat = "$source `,` $dims attr-dict `:` type($source) `to` type($result)";
}

def DropDimsOp : PickBase<"drop_dims"> {
  let summary = "Keeps the listed dimensions of a set, in that order";
}

def TransposeDimsOp : PickBase<"transpose_dims"> {
  let summary = "Reorders the dimensions of a set";
}

//===----------------------------------------------------------------------===//
// Using sets
//===----------------------------------------------------------------------===//

class QueryBase<string mnemonic, Type set> : SetBase<mnemonic> {
  let arguments = (ins set:$set, Index:$dim);
  let results = (outs Index:$result);
  let assemblyFormat = "$set `[` $dim `]` attr-dict `:` qualified(type($set))";
  let hasVerifier = 0;
}

def OffsetOp : QueryBase<"offset", AnySet> {
  let summary = "Where a set starts in one dimension of its space";
}

def SizeOp : QueryBase<"size", TileType> {
  let summary = "How many positions a tile has in one dimension";
}

def StrideOp : QueryBase<"stride", TileType> {
  let summary = "How far apart a tile's positions are in one dimension of its space";
}

def MaterializeOp : SetBase<"materialize", [InferTypeOpAdaptor]> {
  let summary = "The elements of a tensor at a tile, or the element at a point";
  let arguments = (ins AnyRankedTensor:$source, AnySet:$set);
  let results = (outs AnyType:$result);
  let assemblyFormat = "$source `[` $set `]` attr-dict `:` type($source) `[` type($set) `]`";
}

def ParallelOp : Op<GmlStDialect, "parallel", [AttrSizedOperandSegments,
                                               RecursiveMemoryEffects]> {
  let summary = "A nest of loops whose iterations each give a part of every result";
  let description = [{
    `dests` repeats the destinations that the terminator names, as the results
    start from them even if there is no iteration. The custom syntax leaves it out.
  }];
  let arguments = (ins Variadic<Index>:$lowerBounds, Variadic<Index>:$upperBounds,
                       Variadic<Index>:$steps, Variadic<AnyRankedTensor>:$dests);
  let results = (outs Variadic<AnyRankedTensor>:$results);
  let regions = (region SizedRegion<1>:$region);
  let hasCustomAssemblyFormat = 1;
  let hasRegionVerifier = 1;
}

def SetYieldOp : SetBase<"set_yield", [SameVariadicOperandSize, Terminator,
                                       HasParent<"ParallelOp">]> {
  let summary = "Puts each source at a set of its destination";
  let arguments = (ins Variadic<AnyType>:$sources, Variadic<AnyRankedTensor>:$dests,
                       Variadic<AnySet>:$sets);
  let hasCustomAssemblyFormat = 1;
}
