// Lockstep's thlo dialect: the op names and syntax that mlir-hlo had in 2022,
// our definitions.

include "mlir/Interfaces/DestinationStyleOpInterface.td"
include "mlir/Interfaces/SideEffectInterfaces.td"

def ThloDialect : Dialect {
  let name = "thlo";
  let cppNamespace = "::lockstep::thlo";
  let summary = "Moves of elements that affine maps cannot describe";
  let dependentDialects = [
    "::lockstep::gml_st::GmlStDialect", "::lockstep::linalg::LinalgDialect"];
}

def Storage : AnyTypeOf<[AnyRankedTensor, AnyMemRef], "ranked tensor or memref",
                        "::mlir::ShapedType">;

// The last operand is the init. On tensors it gives the result its shape, and on
// buffers it is written.
class ThloBase<string mnemonic, dag inputs, dag attributes = (ins)>
    : Op<ThloDialect, mnemonic, [DestinationStyleOpInterface,
                                 DeclareOpInterfaceMethods<MemoryEffectsOpInterface>]> {
  let arguments = !con(inputs, (ins Storage:$init), attributes);
  let results = (outs Optional<AnyRankedTensor>:$result);
  let hasCustomAssemblyFormat = 1;
  let hasVerifier = 1;
  let extraClassDeclaration = [{
    ::mlir::MutableOperandRange getDpsInitsMutable() { return getInitMutable(); }
  }];
  let extraClassDefinition = [{
    ::mlir::ParseResult $cppClass::parse(::mlir::OpAsmParser &parser,
                                         ::mlir::OperationState &state) {
      return parseInsAndOuts(parser, state);
    }
    void $cppClass::print(::mlir::OpAsmPrinter &printer) {
      printInsAndOuts(printer, *this);
    }
    void $cppClass::getEffects(
        ::llvm::SmallVectorImpl<::mlir::MemoryEffects::EffectInstance> &effects) {
      collectEffects(*this, effects);
    }
  }];
}

def ConcatenateOp : ThloBase<"concatenate", (ins Variadic<Storage>:$inputs),
                             (ins I64Attr:$dimension)> {
  let summary = "Joins its inputs along one dimension";
}

def BroadcastOp : ThloBase<"dynamic_broadcast_in_dim", (ins Storage:$input),
    (ins DenseI64ArrayAttr:$broadcast_dimensions,
         OptionalAttr<DenseI64ArrayAttr>:$known_expanding_dimensions,
         OptionalAttr<DenseI64ArrayAttr>:$known_nonexpanding_dimensions)> {
  let summary = "Repeats the input along new dimensions, and along those of size 1";
  let description = [{
    Dimension j of the input feeds dimension `broadcast_dimensions[j]` of the
    result. The two hints list dimensions of the input, and promise that these
    have size 1, and that they have the result's size.
  }];
}

def GatherOp : ThloBase<"gather", (ins Storage:$input, Storage:$indices)> {
  let summary = "Reads the elements whose coordinates lie along the last axis of the indices";
}

def ScatterOp : ThloBase<"scatter", (ins Storage:$indices, Storage:$updates)> {
  let summary = "Adds each update to the element of the init that the indices name";
}

def TransposeOp : ThloBase<"transpose", (ins Storage:$input),
                           (ins DenseI64ArrayAttr:$permutation)> {
  let summary = "Dimension i of the result is dimension permutation[i] of the input";
}
