// The attributes and types of Lockstep's xegpu dialect.

include "mlir/IR/BuiltinTypeInterfaces.td"
include "mlir/IR/EnumAttr.td"

def XeGPUDialect : Dialect {
  let name = "xegpu";
  let cppNamespace = "::lockstep::xegpu";
  let summary = "Block and scattered memory access, and matrix products, on Intel GPUs";
  let useDefaultAttributePrinterParser = 1;
  let useDefaultTypePrinterParser = 1;
  let dependentDialects = [
    "::mlir::affine::AffineDialect", "::mlir::arith::ArithDialect",
    "::mlir::gpu::GPUDialect", "::mlir::memref::MemRefDialect",
    "::mlir::vector::VectorDialect"];
}

class Words<string name, list<string> words, int step = 1>
    : I32Enum<name, name, !foreach(i, !range(words), I32EnumCase<words[i], !mul(i, step)>)> {
  let cppNamespace = "::lockstep::xegpu";
}
// The numbers are those of a memref's memory space.
def MemorySpace : Words<"MemorySpace", ["global", "slm"], 3>;
def FenceScope : Words<"FenceScope", ["workgroup", "gpu"]>;
def CachePolicy : Words<"CachePolicy",
    ["cached", "uncached", "streaming", "read_invalidate", "write_back", "write_through"]>;

def MemorySpaceAttr : EnumAttr<XeGPUDialect, MemorySpace, "memory_space">;
def FenceScopeAttr : EnumAttr<XeGPUDialect, FenceScope, "fence_scope">;
def CacheHintAttr : EnumAttr<XeGPUDialect, CachePolicy, "cache_hint"> {
  let assemblyFormat = "`<` $value `>`";
}

class Checked<string name, string keyword, string format, list<Trait> traits = []>
    : AttrDef<XeGPUDialect, name, traits> {
  let mnemonic = keyword;
  let assemblyFormat = "`<` " # format # " `>`";
  let genVerifyDecl = 1;
}

//===----------------------------------------------------------------------===//
// Layouts
//===----------------------------------------------------------------------===//

def Layout : AttrInterface<"Layout"> {
  let cppNamespace = "::lockstep::xegpu";
  let description = [{
    How a vector is spread over subgroups, instructions and lanes. It is a
    `#xegpu.layout`, its root, of which slices may hide dimensions. Tiling.h
    computes a subgroup's offsets from it.
  }];
  let methods = [
    InterfaceMethod<"The root's dimension for each of the vector's.",
                    "::lockstep::Ints", "getRootDims">,
    InterfaceMethod<"What is left for one subgroup. Null if nothing is.",
                    "::mlir::Attribute", "dropSubgroups">];
  let extraClassDeclaration = [{
    LayoutAttr getRoot() const;
    bool hasSubgroups() const;
    /// Those that a slice hides are counted too.
    int64_t getNumSubgroups() const;
    /// The entries for the vector's dimensions of one of the root's fields.
    /// Empty if the root lacks it.
    Ints project(::mlir::DenseI32ArrayAttr field) const;
  }];
}

defvar Field = OptionalParameter<"::mlir::DenseI32ArrayAttr">;

def LayoutAttr : Checked<"Layout", "layout", "struct(params)", [DeclareAttrInterfaceMethods<Layout>]> {
  let parameters = (ins Field:$sg_layout, Field:$sg_data, Field:$inst_data,
                        Field:$lane_layout, Field:$lane_data, Field:$order);
}

def SliceAttr : Checked<"Slice", "slice", "qualified($parent) `,` `dims` `=` $dims",
                        [DeclareAttrInterfaceMethods<Layout>]> {
  let summary = "A layout without some dimensions. Subgroups that differ only in those share a tile";
  let parameters = (ins "Layout":$parent, "::mlir::DenseI64ArrayAttr":$dims);
}

def RangeAttr : Checked<"Range", "range", "`[` $start `,` $end `]`"> {
  let summary = "The subgroups that take an scf.if, without the end. Layouts in it count from the start";
  let parameters = (ins "::mlir::IntegerAttr":$start, "::mlir::IntegerAttr":$end);
}

//===----------------------------------------------------------------------===//
// Descriptors
//===----------------------------------------------------------------------===//

defvar Space = DefaultValuedParameter<"MemorySpaceAttr", "MemorySpaceAttr::get($_ctxt, MemorySpace::global)">;
defvar Count = DefaultValuedParameter<"::mlir::IntegerAttr", "::mlir::Builder($_ctxt).getI64IntegerAttr(1)">;
defvar IsOn = DefaultValuedParameter<"::mlir::BoolAttr", "::mlir::BoolAttr::get($_ctxt, true)">;

def BlockAttr : Checked<"Block", "block_tdesc_attr", "struct(params)"> {
  let parameters = (ins Space:$memory_space, Count:$array_length, IsOn:$boundary_check);
  let genVerifyDecl = 0;
}

def ScatterAttr : Checked<"Scatter", "scatter_tdesc_attr", "struct(params)"> {
  let parameters = (ins Space:$memory_space, Count:$chunk_size);
}

def MemLayoutAttr : AttrDef<XeGPUDialect, "MemLayout"> {
  let summary = "The `stride` and the `block` of a matrix in shared memory";
  let mnemonic = "mem_layout";
  let parameters = (ins "::mlir::DictionaryAttr":$fields);
  let hasCustomAssemblyFormat = 1;
}

class Descriptor<string name, string keyword, dag more>
    : TypeDef<XeGPUDialect, name, [ShapedTypeInterface]> {
  let mnemonic = keyword;
  let parameters = !con((ins ArrayRefParameter<"int64_t">:$shape, "::mlir::Type":$elementType), more);
  let hasCustomAssemblyFormat = 1;
  let genVerifyDecl = 1;
  code accessors;
  let extraClassDeclaration = accessors # [{
    bool hasRank() const { return true; }
    ShapedType cloneWith(std::optional<ArrayRef<int64_t>> shape, Type elementType) const;
  }];
}

def TensorDescType : Descriptor<"TensorDesc", "tensor_desc",
    (ins OptionalParameter<"::mlir::Attribute">:$encoding, OptionalParameter<"LayoutAttr">:$layout)> {
  let summary = "a tile of memory, or scattered chunks of it";
  let accessors = [{
    bool isScattered() const;
    MemorySpace getMemorySpace() const;
    int64_t getChunkSize() const;
    int64_t getArrayLength() const;
    bool checksBoundary() const;
  }];
}

def MemDescType : Descriptor<"MemDesc", "mem_desc", (ins OptionalParameter<"MemLayoutAttr">:$layout)> {
  let summary = "a matrix in shared memory";
  let accessors = [{
    /// The field of the layout called `name`. Empty if it is not given.
    Ints getField(StringRef name) const;
  }];
}

def NamedBarrierType : TypeDef<XeGPUDialect, "NamedBarrier"> {
  let mnemonic = "nbarrier";
}
