#include "dialects/linalg/Syntax.h"

namespace lockstep::linalg {

static ParseResult parseGroup(OpAsmParser &parser, StringRef keyword,
                              OperationState &state) {
  if (failed(parser.parseOptionalKeyword(keyword)))
    return success();
  SmallVector<OpAsmParser::UnresolvedOperand> operands;
  SmallVector<Type> types;
  llvm::SMLoc loc = parser.getCurrentLocation();
  return failure(parser.parseLParen() || parser.parseOperandList(operands) ||
                 parser.parseColonTypeList(types) || parser.parseRParen() ||
                 parser.resolveOperands(operands, types, loc, state.operands));
}

FailureOr<unsigned> parseOperands(OpAsmParser &parser, OperationState &state) {
  if (succeeded(parser.parseOptionalLess()) &&
      (parser.parseOptionalAttrDict(state.attributes) || parser.parseGreater()))
    return failure();
  if (parser.parseOptionalAttrDict(state.attributes) ||
      parseGroup(parser, "ins", state))
    return failure();
  unsigned numInputs = state.operands.size();
  if (parseGroup(parser, "outs", state))
    return failure();
  return numInputs;
}

void printOperands(OpAsmPrinter &printer,
                   mlir::DestinationStyleOpInterface op) {
  auto printGroup = [&](StringRef keyword, ValueRange operands) {
    if (!operands.empty())
      printer << ' ' << keyword << '(' << operands << " : "
              << operands.getTypes() << ')';
  };
  printGroup("ins", op.getDpsInputs());
  printGroup("outs", op.getDpsInits());
}

ParseResult parseList(OpAsmParser &parser, StringRef name,
                      OperationState &state) {
  if (parser.parseKeyword(name) || parser.parseEqual())
    return failure();
  Attribute list = mlir::DenseI64ArrayAttr::parse(parser, Type());
  if (list)
    state.attributes.set(name, list);
  return success(list != nullptr);
}

void printList(OpAsmPrinter &printer, StringRef name, ArrayRef<int64_t> list) {
  printer << ' ' << name << " = [" << list << "] ";
}

void setNumInputs(OperationState &state, unsigned numInputs) {
  auto inputs = static_cast<int32_t>(numInputs);
  auto inits = static_cast<int32_t>(state.operands.size()) - inputs;
  state.attributes.set(
      "operandSegmentSizes",
      mlir::DenseI32ArrayAttr::get(state.getContext(), {inputs, inits}));
}

void addResultsForInits(OperationState &state, unsigned numInputs) {
  for (Value init : llvm::drop_begin(state.operands, numInputs))
    if (isa<RankedTensorType>(init.getType()))
      state.addTypes(init.getType());
}

void addOperands(OperationState &state, ValueRange inputs, ValueRange inits) {
  state.addOperands(inputs);
  state.addOperands(inits);
  addResultsForInits(state, inputs.size());
}

void nameArguments(mlir::DestinationStyleOpInterface op, Region &region,
                   StringRef initName, mlir::OpAsmSetValueNameFn setName) {
  for (mlir::BlockArgument argument : region.getArguments())
    setName(argument,
            argument.getArgNumber() < op.getNumDpsInputs() ? "in" : initName);
}

void nameResults(Operation *op, StringRef name,
                 mlir::OpAsmSetValueNameFn setName) {
  if (op->getNumResults() > 0)
    setName(op->getResult(0), name);
}

} // namespace lockstep::linalg
