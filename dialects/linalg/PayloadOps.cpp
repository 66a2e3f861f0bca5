// linalg.map and linalg.reduce. Both write their body either in full, or as
// just the name of its one op, the payload:
//
//   linalg.reduce { arith.addf } ins(...) outs(...) dimensions = [1]

#include "dialects/linalg/NamedBody.h"
#include "dialects/linalg/Structured.h"
#include "dialects/linalg/Syntax.h"

#include "mlir/Dialect/Arith/IR/Arith.h"

namespace lockstep::linalg {

/// What a payload takes: the inputs, and before them the init if it reduces.
static SmallVector<Value> payloadOperands(Block &body, bool reduces) {
  if (body.args_empty())
    return {};
  SmallVector<Value> operands(body.getArguments().drop_back());
  if (reduces)
    operands.insert(operands.begin(), body.getArguments().back());
  return operands;
}

static ParseResult parseWithPayload(OpAsmParser &parser, OperationState &state,
                                    bool reduces) {
  std::optional<OperationState> payload;
  if (succeeded(parser.parseOptionalLBrace())) {
    FailureOr<mlir::OperationName> name = parser.parseCustomOperationName();
    if (failed(name) ||
        parser.parseOptionalAttrDict(
            payload.emplace(state.location, *name).attributes) ||
        parser.parseRBrace())
      return failure();
  }
  FailureOr<unsigned> numInputs = parseOperands(parser, state);
  if (failed(numInputs))
    return failure();
  size_t numInits = state.operands.size() - *numInputs;
  if (reduces ? numInits != *numInputs || numInits == 0 : numInits != 1)
    return parser.emitError(parser.getNameLoc(),
                            reduces ? "expects one init for each input"
                                    : "expects 1 init");
  addResultsForInits(state, *numInputs);
  if ((reduces && parseList(parser, "dimensions", state)) ||
      parser.parseOptionalAttrDict(state.attributes))
    return failure();

  Region &region = *state.addRegion();
  if (!payload) {
    SmallVector<OpAsmParser::Argument> arguments;
    return failure(parser.parseArgumentList(arguments,
                                            OpAsmParser::Delimiter::Paren,
                                            /*allowType=*/true) ||
                   parser.parseRegion(region, arguments));
  }
  OpBuilder builder(state.getContext());
  SmallVector<Type> types = elementTypes(ValueRange(state.operands).getTypes());
  Block *body = builder.createBlock(
      &region, {}, types, SmallVector<Location>(types.size(), state.location));
  payload->addOperands(payloadOperands(*body, reduces));
  payload->addTypes(types.back());
  YieldOp::create(builder, state.location,
                  builder.create(*payload)->getResults());
  return success();
}

/// The op that can stand for the whole of `body`, or null.
static Operation *findPayload(Block &body, bool reduces) {
  Operation &first = body.front();
  bool fits =
      llvm::hasNItems(body, 2) && first.getNumOperands() > 0 &&
      first.getNumRegions() == 0 && first.getNumResults() == 1 &&
      llvm::equal(first.getOperands(), payloadOperands(body, reduces)) &&
      llvm::equal(body.back().getOperands(), first.getResults());
  return fits ? &first : nullptr;
}

static void printWithPayload(OpAsmPrinter &printer, StructuredOp op) {
  auto reduce = dyn_cast<ReduceOp>(*op);
  Operation *payload = findPayload(op.getBody(), reduce != nullptr);
  if (payload) {
    SmallVector<StringRef> elided;
    if (auto flags =
            payload->getAttrOfType<arith::FastMathFlagsAttr>("fastmath");
        flags && flags.getValue() == arith::FastMathFlags::none)
      elided.push_back("fastmath");
    printer << " { " << payload->getName().getStringRef();
    printer.printOptionalAttrDict(payload->getAttrs(), elided);
    printer << " }";
  }
  printOperands(printer, op);
  if (reduce)
    printList(printer, "dimensions", reduce.getDimensions());
  printer.printOptionalAttrDict(op->getDiscardableAttrDictionary().getValue());
  if (payload)
    return;
  printer.increaseIndent();
  printer.printNewline();
  printer << '(';
  llvm::interleaveComma(op.getBody().getArguments(), printer,
                        [&](mlir::BlockArgument argument) {
                          printer.printRegionArgument(argument);
                        });
  printer << ") ";
  printer.printRegion(op->getRegion(0), /*printEntryBlockArgs=*/false);
  printer.decreaseIndent();
}

static LogicalResult verifyShapes(Operation *op, StringRef what,
                                  ValueRange values, ArrayRef<int64_t> shape) {
  for (Value value : values)
    if (shapeOf(value) != shape)
      return op->emitOpError("expects ")
             << what << " of shape [" << shape << "], not " << value.getType();
  return success();
}

//===----------------------------------------------------------------------===//
// linalg.map
//===----------------------------------------------------------------------===//

SmallVector<AffineMap> MapOp::getMaps() {
  return SmallVector<AffineMap>(
      getNumOperands(), AffineMap::getMultiDimIdentityMap(
                            getInit().getType().getRank(), getContext()));
}

SmallVector<Iterator> MapOp::getIterators() {
  return SmallVector<Iterator>(getInit().getType().getRank(),
                               Iterator::parallel);
}

LogicalResult MapOp::verify() {
  return verifyShapes(*this, "inputs", getInputs(), shapeOf(getInit()));
}

ParseResult MapOp::parse(OpAsmParser &parser, OperationState &state) {
  return parseWithPayload(parser, state, /*reduces=*/false);
}

void MapOp::print(OpAsmPrinter &printer) { printWithPayload(printer, *this); }

void MapOp::getAsmBlockArgumentNames(Region &region,
                                     mlir::OpAsmSetValueNameFn setName) {
  nameArguments(*this, region, "init", setName);
}

void MapOp::getAsmResultNames(mlir::OpAsmSetValueNameFn setName) {
  nameResults(*this, "mapped", setName);
}

//===----------------------------------------------------------------------===//
// linalg.reduce
//===----------------------------------------------------------------------===//

SmallVector<AffineMap> ReduceOp::getMaps() {
  AffineMap identity = AffineMap::getMultiDimIdentityMap(
      shapeOf(getOperand(0)).size(), getContext());
  SmallVector<AffineMap> maps(getInputs().size(), identity);
  maps.append(getInits().size(), identity.dropResults(getDimensions()));
  return maps;
}

SmallVector<Iterator> ReduceOp::getIterators() {
  SmallVector<Iterator> iterators(shapeOf(getOperand(0)).size(),
                                  Iterator::parallel);
  for (int64_t dimension : getDimensions())
    iterators[dimension] = Iterator::reduction;
  return iterators;
}

LogicalResult ReduceOp::verify() {
  if (getNumOperands() == 0 || getNumOperands() % 2 != 0)
    return emitOpError("expects one init for each input");
  if (!llvm::is_sorted(getDimensions()))
    return emitOpError("expects its dimensions in increasing order");
  ArrayRef<int64_t> shape = shapeOf(getOperand(0));
  return failure(
      failed(verifyDimensions(*this, getDimensions(), shape.size())) ||
      failed(verifyShapes(*this, "inputs", getInputs(), shape)) ||
      failed(verifyShapes(*this, "inits", getInits(),
                          mlir::applyPermutationMap(getMaps().back(), shape))));
}

ParseResult ReduceOp::parse(OpAsmParser &parser, OperationState &state) {
  return parseWithPayload(parser, state, /*reduces=*/true);
}

void ReduceOp::print(OpAsmPrinter &printer) {
  printWithPayload(printer, *this);
}

void ReduceOp::getAsmBlockArgumentNames(Region &region,
                                        mlir::OpAsmSetValueNameFn setName) {
  nameArguments(*this, region, "init", setName);
}

void ReduceOp::getAsmResultNames(mlir::OpAsmSetValueNameFn setName) {
  nameResults(*this, "reduced", setName);
}

} // namespace lockstep::linalg
