// Lockstep's linalg dialect: upstream's op names and syntax, our definitions.

include "mlir/IR/EnumAttr.td"
include "mlir/IR/OpAsmInterface.td"
include "mlir/Interfaces/ControlFlowInterfaces.td"
include "mlir/Interfaces/DestinationStyleOpInterface.td"
include "mlir/Interfaces/InferTypeOpInterface.td"
include "mlir/Interfaces/SideEffectInterfaces.td"

def LinalgDialect : Dialect {
  let name = "linalg";
  let cppNamespace = "::lockstep::linalg";
  let summary = "Loop nests over tensors and buffers, described by affine maps";
  let useDefaultAttributePrinterParser = 1;
  let dependentDialects = [
    "::mlir::affine::AffineDialect", "::mlir::arith::ArithDialect",
    "::mlir::complex::ComplexDialect", "::mlir::math::MathDialect",
    "::mlir::memref::MemRefDialect", "::mlir::tensor::TensorDialect"];
}

//===----------------------------------------------------------------------===//
// Attributes
//===----------------------------------------------------------------------===//

// An enum whose cases are spelled in C++ as they are in the IR.
class Keywords<string name, list<string> words>
    : I32Enum<name, name, !foreach(i, !range(words), I32EnumCase<words[i], i>)> {
  let cppNamespace = "::lockstep::linalg";
}

class KeywordAttr<Keywords keywords, string mnemonic>
    : EnumAttr<LinalgDialect, keywords, mnemonic> {
  let assemblyFormat = "`<` $value `>`";
}

defvar unaryKinds = ["exp", "log", "abs", "ceil", "floor", "negf", "reciprocal",
                     "round", "sqrt", "rsqrt", "square", "tanh", "erf"];
defvar binaryKinds = ["add", "sub", "mul", "div", "div_unsigned", "max_signed",
                      "min_signed", "max_unsigned", "min_unsigned", "powf"];

def Kind : Keywords<"Kind", unaryKinds # binaryKinds # ["select"]>;
def KindAttr : KeywordAttr<Kind, "elementwise_kind">;

def Cast : Keywords<"Cast", ["cast_signed", "cast_unsigned"]>;
def CastAttr : KeywordAttr<Cast, "type_fn">;

def Iterator : Keywords<"Iterator", ["parallel", "reduction"]>;
def IteratorAttr : KeywordAttr<Iterator, "iterator_type">;

// No op of ours has these two. They let us read MLIR 20's elemwise_* ops.
def UnaryFn : Keywords<"UnaryFn", unaryKinds>;
def UnaryFnAttr : KeywordAttr<UnaryFn, "unary_fn">;
def BinaryFn : Keywords<"BinaryFn", binaryKinds>;
def BinaryFnAttr : KeywordAttr<BinaryFn, "binary_fn">;

//===----------------------------------------------------------------------===//
// Structured ops
//===----------------------------------------------------------------------===//

def StructuredOp : OpInterface<"StructuredOp", [DestinationStyleOpInterface]> {
  let cppNamespace = "::lockstep::linalg";
  let description = [{
    A nest of loops, one affine map for each operand, and a scalar body. At each
    point of the nest the body takes one element of every operand and yields the
    new element of every init. Structured.h has what follows from this.
  }];
  let methods = [
    InterfaceMethod<"For each operand, the map from a point to its element.",
                    "::llvm::SmallVector<::mlir::AffineMap>", "getMaps">,
    InterfaceMethod<"For each loop, whether it is parallel or a reduction.",
                    "::llvm::SmallVector<::lockstep::linalg::Iterator>",
                    "getIterators">];
  let extraClassDeclaration = [{
    ::mlir::Block &getBody() { return (*this)->getRegion(0).front(); }
  }];
  // Runs last, so an op's own verifier has vouched for what getMaps reads.
  let verifyWithRegions = 1;
  let verify = [{ return verifyStructuredOp($_op); }];
}

class StructuredBase<string mnemonic, list<Trait> traits = []>
    : Op<LinalgDialect, mnemonic, traits # [
        RecursiveMemoryEffects,
        DeclareOpInterfaceMethods<MemoryEffectsOpInterface>,
        DeclareOpInterfaceMethods<ReifyRankedShapedTypeOpInterface,
                                  ["reifyResultShapes"]>,
        DeclareOpInterfaceMethods<StructuredOp>]> {
  let results = (outs Variadic<AnyRankedTensor>:$resultTensors);
  let regions = (region SizedRegion<1>:$region);
  let hasCustomAssemblyFormat = 1;
  let hasVerifier = 1;

  // What the op's C++ class has beyond that of any structured op.
  code members = "";
  // The accessor of the operands that the op writes.
  string inits = "getInitsMutable";

  let extraClassDeclaration = members # [{
    ::mlir::MutableOperandRange getDpsInitsMutable() { return }] # inits # [{(); }
  }];
  let extraClassDefinition = [{
    void $cppClass::getEffects(
        ::llvm::SmallVectorImpl<::mlir::MemoryEffects::EffectInstance> &effects) {
      collectEffects(*this, effects);
    }
    ::llvm::LogicalResult $cppClass::reifyResultShapes(
        ::mlir::OpBuilder &builder, ::mlir::ReifiedRankedShapedTypeDims &shapes) {
      shapes = buildResultShapes(builder, *this);
      return ::llvm::success();
    }
  }];
}

def Storage : AnyTypeOf<[AnyRankedTensor, AnyMemRef], "ranked tensor or memref",
                        "::mlir::ShapedType">;

defvar NamesArguments =
    DeclareOpInterfaceMethods<OpAsmOpInterface, ["getAsmBlockArgumentNames"]>;
defvar NamesResults =
    DeclareOpInterfaceMethods<OpAsmOpInterface, ["getAsmResultNames"]>;
defvar NamesArgumentsAndResults = DeclareOpInterfaceMethods<
    OpAsmOpInterface, ["getAsmBlockArgumentNames", "getAsmResultNames"]>;

def GenericOp : StructuredBase<"generic", [AttrSizedOperandSegments, NamesArguments]> {
  let summary = "A structured op with its maps, iterators and body written out";
  let arguments = (ins
    Variadic<AnyType>:$inputs,
    Variadic<Storage>:$inits,
    AffineMapArrayAttr:$indexing_maps,
    TypedArrayAttrBase<IteratorAttr, "iterator types">:$iterator_types,
    OptionalAttr<StrAttr>:$doc,
    OptionalAttr<StrAttr>:$library_call);
  let hasVerifier = 0;
  let members = [{
    /// Creates the op with an empty region.
    static GenericOp create(::mlir::OpBuilder &builder, ::mlir::Location loc,
                            ::mlir::ValueRange inputs, ::mlir::ValueRange inits,
                            ::llvm::ArrayRef<::mlir::AffineMap> maps,
                            ::llvm::ArrayRef<Iterator> iterators);
  }];
}

def NamedOp : StructuredBase<"named", [AttrSizedOperandSegments]> {
  let summary = "Any op of the table in NamedOpTable.cpp";
  let description = [{
    This one class is registered once for each row of the table, under the row's
    name. The row says which of the attributes apply.
  }];
  let arguments = (ins
    Variadic<AnyType>:$inputs,
    Variadic<Storage>:$inits,
    OptionalAttr<KindAttr>:$kind,
    OptionalAttr<CastAttr>:$cast,
    OptionalAttr<AffineMapArrayAttr>:$indexing_maps,
    OptionalAttr<AnyAttr>:$strides,
    OptionalAttr<AnyAttr>:$dilations);
  let hasRegionVerifier = 1;
  let members = [{
    static bool classof(::mlir::Operation *op);

    /// Creates the op of `row` with its body. Fails if the row has no body for
    /// these element types.
    static ::llvm::Expected<NamedOp>
    create(::mlir::OpBuilder &builder, ::mlir::Location loc,
           const NamedOpRow &row, ::mlir::ValueRange inputs, ::mlir::Value init,
           const NamedOpOptions &options);

    const NamedOpRow &getRow();
    NamedOpOptions getOptions();
  }];
}

def MapOp : StructuredBase<"map", [NamesArgumentsAndResults]> {
  let summary = "Applies its body to corresponding elements of equal shapes";
  let arguments = (ins Variadic<Storage>:$inputs, Storage:$init);
  let inits = "getInitMutable";
}

def ReduceOp : StructuredBase<"reduce", [SameVariadicOperandSize,
                                         NamesArgumentsAndResults]> {
  let summary = "Folds the listed dimensions of its inputs into its inits";
  let arguments = (ins
    Variadic<Storage>:$inputs,
    Variadic<Storage>:$inits,
    DenseI64ArrayAttr:$dimensions);
}

class MoveBase<string mnemonic, string listName>
    : StructuredBase<mnemonic, [NamesResults]> {
  let arguments = !con((ins Storage:$input, Storage:$init),
                       !dag(ins, [DenseI64ArrayAttr], [listName]));
  let inits = "getInitMutable";
  let skipDefaultBuilders = 1;
  let builders = [OpBuilder<(ins "::mlir::Value":$input, "::mlir::Value":$init,
                                 "::llvm::ArrayRef<int64_t>":$list)>];
}

def TransposeOp : MoveBase<"transpose", "permutation"> {
  let summary = "Dimension i of the result is dimension permutation[i] of the input";
}

def BroadcastOp : MoveBase<"broadcast", "dimensions"> {
  let summary = "Repeats the input along the listed dimensions of the result";
}

//===----------------------------------------------------------------------===//
// Ops of a body
//===----------------------------------------------------------------------===//

def YieldOp : Op<LinalgDialect, "yield", [Pure, ReturnLike, Terminator]> {
  let summary = "Gives the new element of each init";
  let arguments = (ins Variadic<AnyType>:$values);
  let assemblyFormat = "($values^)? attr-dict (`:` type($values)^)?";
  let hasVerifier = 1;
}

def IndexOp : Op<LinalgDialect, "index", [Pure]> {
  let summary = "The position of the enclosing structured op in one loop";
  let arguments = (ins ConfinedAttr<I64Attr, [IntNonNegative]>:$dim);
  let results = (outs Index:$result);
  let assemblyFormat = "$dim attr-dict `:` type($result)";
  let hasVerifier = 1;
}
