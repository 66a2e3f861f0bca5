// The ops of linalg that are no loop nest. They stand apart from Linalg.td, as
// few files need them.

include "mlir/IR/OpAsmInterface.td"
include "mlir/Interfaces/InferTypeOpInterface.td"
include "mlir/Interfaces/SideEffectInterfaces.td"

def Linalg : Dialect {
  let name = "linalg";
  let cppNamespace = "::lockstep::linalg";
}

// One side is plain. The other has a dimension for each of the plain side's, in
// the order `outer_dims_perm`, and then one for each tile.
class Relayout<string mnemonic, dag padding, string paddingSyntax, list<Trait> traits = []>
    : Op<Linalg, mnemonic, traits # [Pure, AllTypesMatch<["dest", "result"]>, AllElementTypesMatch<["source", "dest"]>,
                                     DeclareOpInterfaceMethods<OpAsmOpInterface, ["getAsmResultNames"]>]> {
  let arguments = !con((ins AnyRankedTensor:$source, AnyRankedTensor:$dest), padding,
    (ins DefaultValuedOptionalAttr<DenseI64ArrayAttr, "{}">:$outer_dims_perm, DenseI64ArrayAttr:$inner_dims_pos,
         Variadic<Index>:$inner_tiles, DenseI64ArrayAttr:$static_inner_tiles));
  let results = (outs AnyRankedTensor:$result);
  let assemblyFormat = !strconcat("$source ", paddingSyntax, [{
    (`outer_dims_perm` `=` $outer_dims_perm^)? `inner_dims_pos` `=` $inner_dims_pos
    `inner_tiles` `=` custom<DynamicIndexList>($inner_tiles, $static_inner_tiles)
    `into` $dest attr-dict `:` type($source) `->` type($dest)
  }]);
  let hasVerifier = 1;
  let extraClassDefinition = [{
    void $cppClass::getAsmResultNames(::mlir::OpAsmSetValueNameFn setName) {
      setName(getResult(), getOperation()->getName().stripDialect());
    }
  }];
}

def PackOp : Relayout<"pack", (ins Optional<AnyType>:$padding_value),
                      "(`padding_value` `(` $padding_value^ `:` type($padding_value) `)`)?",
                      [AttrSizedOperandSegments]> {
  let summary = "Cuts dimensions into tiles, and pads the last of each";
}

def UnpackOp : Relayout<"unpack", (ins), ""> {
  let summary = "Joins tiles, and drops their padding";
}

def SoftmaxOp : Op<Linalg, "softmax", [AllElementTypesMatch<["input", "output"]>]> {
  let summary = "exp(x - max x), divided by its sum along one dimension";
  let arguments = (ins AnyShaped:$input, AnyShaped:$output, I64Attr:$dimension);
  let results = (outs Variadic<AnyRankedTensor>:$result);
  let assemblyFormat = [{
    attr-dict `dimension` `(` $dimension `)` `ins` `(` $input `:` type($input) `)`
    `outs` `(` $output `:` type($output) `)` (`->` type($result)^)?
  }];
  let hasVerifier = 1;
}
