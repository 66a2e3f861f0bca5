// Lockstep's shard dialect: upstream's op names and syntax, our definitions.
// MeshSpelling.h turns it into the `mesh` dialect of MLIR 20 and 21, and back.

include "mlir/IR/EnumAttr.td"
include "mlir/IR/OpAsmInterface.td"
include "mlir/IR/SymbolInterfaces.td"
include "mlir/Interfaces/InferTypeOpInterface.td"
include "mlir/Interfaces/SideEffectInterfaces.td"

def ShardDialect : Dialect {
  let name = "shard";
  let cppNamespace = "::lockstep::shard";
  let summary = "Tensors spread over a grid of devices, and their communication";
  let useDefaultAttributePrinterParser = 1;
  let useDefaultTypePrinterParser = 1;
  let hasConstantMaterializer = 1;
  let dependentDialects = [
    "::mlir::affine::AffineDialect", "::mlir::arith::ArithDialect",
    "::mlir::cf::ControlFlowDialect", "::mlir::complex::ComplexDialect",
    "::mlir::tensor::TensorDialect"];
}

defvar reductions = ["sum", "max", "min", "product", "average", "bitwise_and",
                     "bitwise_or", "bitwise_xor", "generic"];
def Reduction : I32Enum<"Reduction", "reduction kind",
    !foreach(i, !range(reductions), I32EnumCase<reductions[i], i>)> {
  let cppNamespace = "::lockstep::shard";
}
def ReductionAttr : EnumAttr<ShardDialect, Reduction, "partial"> {
  let assemblyFormat = "$value";
}

def SplitAxesAttr : AttrDef<ShardDialect, "SplitAxes"> {
  let summary = "For each dimension of a tensor, the grid axes that cut it";
  let mnemonic = "axisarray";
  let parameters = (ins ArrayRefParameter<"::mlir::DenseI16ArrayAttr">:$axes);
  let assemblyFormat = "`[` $axes `]`";
}

def ShardingType : TypeDef<ShardDialect, "Sharding"> {
  let mnemonic = "sharding";
}

defvar Axes = DefaultValuedAttr<DenseI16ArrayAttr, "{}">;
defvar Numbers = DefaultValuedAttr<DenseI64ArrayAttr, "{}">;
defvar Kind = DefaultValuedAttr<ReductionAttr, "::lockstep::shard::Reduction::sum">;

def GridUser : OpInterface<"GridUser"> {
  let cppNamespace = "::lockstep::shard";
  let description = "An op that names a grid.";
  let methods = [InterfaceMethod<"", "::mlir::FlatSymbolRefAttr", "getGridAttr">];
}

def Collective : OpInterface<"Collective", [GridUser]> {
  let cppNamespace = "::lockstep::shard";
  let description = [{
    An op on groups of devices. A group is all devices that agree outside
    `grid_axes`, and ranks in it are row-major over those axes as listed.
    Collectives.h says what each does to a shape.
  }];
  let methods = [InterfaceMethod<"", "::llvm::ArrayRef<int16_t>", "getGridAxes">];
}

// `shown` is what the printer calls the first result.
class ShardBase<string mnemonic, string shown, list<Trait> traits>
    : Op<ShardDialect, mnemonic,
         traits # [DeclareOpInterfaceMethods<OpAsmOpInterface, ["getAsmResultNames"]>]> {
  code definitions = "";
  let extraClassDefinition = definitions # [{
    void $cppClass::getAsmResultNames(::mlir::OpAsmSetValueNameFn setName) {
      nameResults(*this, "}] # shown # [{", setName);
    }
  }];
}

// For an op whose rules involve the grid, and so are checked with the symbols.
class GridUserBase<string mnemonic, string shown, list<Trait> traits>
    : ShardBase<mnemonic, shown, traits # [DeclareOpInterfaceMethods<SymbolUserOpInterface>]>;

//===----------------------------------------------------------------------===//
// Grids and devices
//===----------------------------------------------------------------------===//

def GridOp : Op<ShardDialect, "grid", [Symbol, Pure]> {
  let summary = "A box of devices, numbered in row-major order";
  let arguments = (ins SymbolNameAttr:$sym_name, DenseI64ArrayAttr:$shape);
  let assemblyFormat = "$sym_name `(` `shape` `=` custom<DimensionList>($shape) `)` attr-dict";
  let hasVerifier = 1;
}

class AxisQuery<string mnemonic, string shown, string lead>
    : GridUserBase<mnemonic, shown, [Pure, GridUser]> {
  // No axes means all.
  let arguments = (ins FlatSymbolRefAttr:$grid, Axes:$axes);
  let results = (outs Variadic<Index>:$values);
  let assemblyFormat = lead # "$grid (`axes` `=` $axes^)? attr-dict `:` type($values)";
}

def GridShapeOp : AxisQuery<"grid_shape", "grid_shape", ""> {
  let summary = "The sizes of a grid's axes";
}

def ProcessMultiIndexOp : AxisQuery<"process_multi_index", "proc_linear_idx", "`on` "> {
  let summary = "This device's coordinates";
}

def ProcessLinearIndexOp : GridUserBase<"process_linear_index", "proc_linear_idx", [Pure, GridUser]> {
  let summary = "This device's number";
  let arguments = (ins FlatSymbolRefAttr:$grid);
  let results = (outs Index:$result);
  let assemblyFormat = "`on` $grid attr-dict `:` type($result)";
}

def NeighborsOp : GridUserBase<"neighbors_linear_indices", "down_linear_idx up_linear_idx", [Pure, GridUser]> {
  let summary = "The numbers of the devices before and after one, or -1 at the edge";
  let arguments = (ins FlatSymbolRefAttr:$grid, Variadic<Index>:$device, DenseI16ArrayAttr:$split_axes);
  let results = (outs Index:$down, Index:$up);
  let assemblyFormat = "`on` $grid `[` $device `]` `split_axes` `=` $split_axes attr-dict `:` type(results)";
}

//===----------------------------------------------------------------------===//
// Annotations
//===----------------------------------------------------------------------===//

def ShardingOp : GridUserBase<"sharding", "sharding", [Pure, GridUser, AttrSizedOperandSegments]> {
  let summary = "Which device holds which part of a tensor; see Sharding.h";
  let arguments = (ins
    FlatSymbolRefAttr:$grid,
    SplitAxesAttr:$split_axes,
    OptionalAttr<DenseI16ArrayAttr>:$partial_axes,
    OptionalAttr<ReductionAttr>:$partial_type,
    Numbers:$static_sharded_dims_offsets,
    Variadic<I64>:$dynamic_sharded_dims_offsets,
    Numbers:$static_halo_sizes,
    Variadic<I64>:$dynamic_halo_sizes);
  let results = (outs ShardingType:$result);
  let assemblyFormat = [{
    $grid `split_axes` `=` $split_axes
    (`partial` `=` $partial_type $partial_axes^)?
    (`halo_sizes` `=` custom<DynamicIndexList>($dynamic_halo_sizes, $static_halo_sizes)^)?
    (`sharded_dims_offsets` `=`
     custom<DynamicIndexList>($dynamic_sharded_dims_offsets, $static_sharded_dims_offsets)^)?
    attr-dict `:` type($result)
  }];
  let hasCanonicalizeMethod = 1;
}

def ShardOp : GridUserBase<"shard", "sharding_annotated", [Pure, AllTypesMatch<["src", "result"]>]> {
  let summary = "Says how a tensor is spread where it is made, or where it is used";
  let arguments = (ins AnyRankedTensor:$src, ShardingType:$sharding, UnitAttr:$annotate_for_users);
  let results = (outs AnyRankedTensor:$result);
  let assemblyFormat = [{
    $src `to` $sharding (`annotate_for_users` $annotate_for_users^)? attr-dict `:` type($result)
  }];
  let hasFolder = 1;
}

def GetShardingOp : ShardBase<"get_sharding", "", [Pure]> {
  let summary = "The sharding that the operand is annotated with";
  let arguments = (ins AnyRankedTensor:$source);
  let results = (outs ShardingType:$result);
  let assemblyFormat = "$source attr-dict `:` type($source) `->` type($result)";
}

def ShardShapeOp : ShardBase<"shard_shape", "shard_shape", [Pure, AttrSizedOperandSegments]> {
  let summary = "The shape of one device's part of a tensor, halos included";
  let arguments = (ins
    DenseI64ArrayAttr:$dims, Variadic<Index>:$dims_dynamic,
    ShardingType:$sharding,
    DenseI64ArrayAttr:$device, Variadic<Index>:$device_dynamic);
  let results = (outs Variadic<Index>:$sizes);
  let assemblyFormat = [{
    `dims` `=` custom<DynamicIndexList>($dims_dynamic, $dims) `sharding` `=` $sharding
    `device` `=` custom<DynamicIndexList>($device_dynamic, $device) attr-dict `:` type(results)
  }];
  let hasVerifier = 1;
}

//===----------------------------------------------------------------------===//
// Communication
//===----------------------------------------------------------------------===//

// No collective is speculatable: running one that the others skip is a deadlock.
class CollectiveBase<string mnemonic, dag own, string syntax, list<Trait> traits = [NoMemoryEffect],
                     Type data = AnyRankedTensor, bit hasPeer = 0>
    : GridUserBase<mnemonic, mnemonic, traits # [Collective]> {
  let arguments = !con((ins FlatSymbolRefAttr:$grid, Axes:$grid_axes, data:$input), own);
  let results = (outs data:$result);
  let assemblyFormat = "$input `on` $grid (`grid_axes` `=` $grid_axes^)? " # syntax # " attr-dict `:` " #
      !if(hasPeer, "functional-type(operands, results)", "type($input) `->` type($result)");
  let hasFolder = 1;
  let definitions = [{
    ::llvm::LogicalResult $cppClass::verifySymbolUses(::mlir::SymbolTableCollection &) {
      return verifyCollective(*this);
    }
    ::mlir::OpFoldResult $cppClass::fold(FoldAdaptor) { return foldCollective(*this); }
  }];
}

class RootedBase<string mnemonic, dag own, string syntax>
    : CollectiveBase<mnemonic, !con(own, (ins DenseI64ArrayAttr:$root, Variadic<Index>:$root_dynamic)),
                     syntax # " `root` `=` custom<DynamicIndexList>($root_dynamic, $root)",
                     [NoMemoryEffect], AnyRankedTensor, 1>;

defvar reductionSyntax = "(`reduction` `=` $reduction^)? ";
defvar Storage = AnyTypeOf<[AnyRankedTensor, AnyMemRef], "ranked tensor or memref", "::mlir::ShapedType">;
defvar HasEffects = DeclareOpInterfaceMethods<MemoryEffectsOpInterface>;

def AllGatherOp : CollectiveBase<"all_gather", (ins IndexAttr:$gather_axis), "`gather_axis` `=` $gather_axis"> {
  let summary = "The group's inputs, joined in order of rank";
}

def AllSliceOp : CollectiveBase<"all_slice", (ins IndexAttr:$slice_axis), "`slice_axis` `=` $slice_axis"> {
  let summary = "The piece of this device's own input that its rank picks";
}

def AllToAllOp : CollectiveBase<"all_to_all", (ins IndexAttr:$split_axis, IndexAttr:$concat_axis),
                                "`split_axis` `=` $split_axis `concat_axis` `=` $concat_axis"> {
  let summary = "This device's piece of each of the group's inputs, joined";
}

def AllReduceOp : CollectiveBase<"all_reduce", (ins Kind:$reduction), reductionSyntax, [HasEffects], Storage> {
  let summary = "The group's inputs, converted to the result's type and reduced";
}

def ReduceScatterOp : CollectiveBase<"reduce_scatter", (ins Kind:$reduction, IndexAttr:$scatter_axis),
                                     reductionSyntax # "`scatter_axis` `=` $scatter_axis"> {
  let summary = "This device's piece of an all_reduce";
}

def BroadcastOp : RootedBase<"broadcast", (ins), ""> {
  let summary = "The root's input";
}

def GatherOp : RootedBase<"gather", (ins IndexAttr:$gather_axis), "`gather_axis` `=` $gather_axis"> {
  let summary = "An all_gather on the root, and unspecified elsewhere";
}

def ReduceOp : RootedBase<"reduce", (ins Kind:$reduction), reductionSyntax> {
  let summary = "An all_reduce on the root, and unspecified elsewhere";
}

def ScatterOp : RootedBase<"scatter", (ins IndexAttr:$scatter_axis), "`scatter_axis` `=` $scatter_axis"> {
  let summary = "This device's piece of the root's input";
}

def ShiftOp : CollectiveBase<"shift", (ins IndexAttr:$shift_axis, I64Attr:$offset, UnitAttr:$rotate),
                             "`shift_axis` `=` $shift_axis `offset` `=` $offset (`rotate` $rotate^)?"> {
  let summary = "The input of the device `offset` places before this one";
}

def SendOp : CollectiveBase<"send", (ins DenseI64ArrayAttr:$destination, Variadic<Index>:$destination_dynamic),
                            "`destination` `=` custom<DynamicIndexList>($destination_dynamic, $destination)",
                            [], AnyRankedTensor, 1> {
  let summary = "Posts the input to another device";
}

def RecvOp : CollectiveBase<"recv", (ins OptionalAttr<DenseI64ArrayAttr>:$source, Variadic<Index>:$source_dynamic),
                            "(`source` `=` custom<DynamicIndexList>($source_dynamic, $source)^)?",
                            [], AnyRankedTensor, 1> {
  let summary = "Waits for what another device has sent; the input gives only a shape";
}

def UpdateHaloOp : GridUserBase<"update_halo", "", [GridUser, HasEffects, AllTypesMatch<["destination", "result"]>]> {
  let summary = "Fills the halos from the neighbours' cores; in place on a memref";
  let arguments = (ins
    Storage:$destination,
    FlatSymbolRefAttr:$grid,
    SplitAxesAttr:$split_axes,
    Variadic<I64>:$halo_sizes,
    Numbers:$static_halo_sizes);
  let results = (outs Storage:$result);
  let assemblyFormat = [{
    $destination `on` $grid `split_axes` `=` $split_axes
    (`halo_sizes` `=` custom<DynamicIndexList>($halo_sizes, $static_halo_sizes)^)? attr-dict `:` type($result)
  }];
}
