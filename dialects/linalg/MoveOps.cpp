// linalg.transpose and linalg.broadcast, which only move elements.

#include "dialects/linalg/NamedBody.h"
#include "dialects/linalg/Structured.h"
#include "dialects/linalg/Syntax.h"

namespace lockstep::linalg {

static void addBody(OperationState &state) {
  NamedBody{elementTypes(ValueRange(state.operands).getTypes())}.build(
      *state.addRegion(), state.location);
}

static void buildMove(OpBuilder &builder, OperationState &state, Value input,
                      Value init, StringRef name, ArrayRef<int64_t> list) {
  addOperands(state, input, init);
  state.addAttribute(name, builder.getDenseI64ArrayAttr(list));
  addBody(state);
}

static ParseResult parseMove(OpAsmParser &parser, OperationState &state,
                             StringRef name) {
  FailureOr<unsigned> numInputs = parseOperands(parser, state);
  if (failed(numInputs) || parseList(parser, name, state) ||
      parser.parseOptionalAttrDict(state.attributes))
    return failure();
  if (*numInputs != 1 || state.operands.size() != 2)
    return parser.emitError(parser.getNameLoc(), "expects 1 input and 1 init");
  addResultsForInits(state, 1);
  addBody(state);
  return success();
}

static void printMove(OpAsmPrinter &printer, StructuredOp op, StringRef name,
                      ArrayRef<int64_t> list) {
  printOperands(printer, op);
  printList(printer, name, list);
  printer.printOptionalAttrDict(op->getDiscardableAttrDictionary().getValue());
}

/// The input has the shape that its map picks from the init's, `?` for `?`.
static LogicalResult verifyInputShape(StructuredOp op) {
  SmallVector<int64_t> shape = mlir::applyPermutationMap(
      op.getMaps().front(), shapeOf(op->getOperand(1)));
  if (shapeOf(op->getOperand(0)) != ArrayRef(shape))
    return op.emitOpError("expects an input of shape [")
           << shape << "], not " << op->getOperand(0).getType();
  return success();
}

static AffineMap identityOf(Value init) {
  return AffineMap::getMultiDimIdentityMap(shapeOf(init).size(),
                                           init.getContext());
}

//===----------------------------------------------------------------------===//
// linalg.transpose
//===----------------------------------------------------------------------===//

void TransposeOp::build(OpBuilder &builder, OperationState &state, Value input,
                        Value init, ArrayRef<int64_t> list) {
  buildMove(builder, state, input, init, "permutation", list);
}

SmallVector<AffineMap> TransposeOp::getMaps() {
  AffineMap identity = identityOf(getInit());
  SmallVector<AffineExpr> indices(getPermutation().size());
  for (auto [loop, dimension] : llvm::enumerate(getPermutation()))
    indices[dimension] = identity.getResult(loop);
  return {AffineMap::get(indices.size(), 0, indices, getContext()), identity};
}

SmallVector<Iterator> TransposeOp::getIterators() {
  return SmallVector<Iterator>(shapeOf(getInit()).size(), Iterator::parallel);
}

LogicalResult TransposeOp::verify() {
  size_t rank = shapeOf(getInit()).size();
  if (getPermutation().size() != rank)
    return emitOpError("expects a permutation of ") << rank << " dimensions";
  return failure(failed(verifyDimensions(*this, getPermutation(), rank)) ||
                 failed(verifyInputShape(*this)));
}

ParseResult TransposeOp::parse(OpAsmParser &parser, OperationState &state) {
  return parseMove(parser, state, "permutation");
}

void TransposeOp::print(OpAsmPrinter &printer) {
  printMove(printer, *this, "permutation", getPermutation());
}

void TransposeOp::getAsmResultNames(mlir::OpAsmSetValueNameFn setName) {
  nameResults(*this, "transposed", setName);
}

//===----------------------------------------------------------------------===//
// linalg.broadcast
//===----------------------------------------------------------------------===//

void BroadcastOp::build(OpBuilder &builder, OperationState &state, Value input,
                        Value init, ArrayRef<int64_t> list) {
  buildMove(builder, state, input, init, "dimensions", list);
}

SmallVector<AffineMap> BroadcastOp::getMaps() {
  AffineMap identity = identityOf(getInit());
  return {identity.dropResults(getDimensions()), identity};
}

SmallVector<Iterator> BroadcastOp::getIterators() {
  return SmallVector<Iterator>(shapeOf(getInit()).size(), Iterator::parallel);
}

LogicalResult BroadcastOp::verify() {
  return failure(failed(verifyDimensions(*this, getDimensions(),
                                         shapeOf(getInit()).size())) ||
                 failed(verifyInputShape(*this)));
}

ParseResult BroadcastOp::parse(OpAsmParser &parser, OperationState &state) {
  return parseMove(parser, state, "dimensions");
}

void BroadcastOp::print(OpAsmPrinter &printer) {
  printMove(printer, *this, "dimensions", getDimensions());
}

void BroadcastOp::getAsmResultNames(mlir::OpAsmSetValueNameFn setName) {
  nameResults(*this, "broadcasted", setName);
}

} // namespace lockstep::linalg
