// gml_st.parallel (%i) = (%lower) to (%upper) step (%step) {
//   gml_st.set_yield %part into %dest[%set] : Part into Dest[Set]
// } : Dest

#include "dialects/gml_st/GmlSt.h"

namespace lockstep::gml_st {

using Delimiter = OpAsmParser::Delimiter;

ParseResult ParallelOp::parse(OpAsmParser &parser, OperationState &state) {
  Type index = parser.getBuilder().getIndexType();
  SmallVector<OpAsmParser::Argument> variables;
  if (parser.parseArgumentList(variables, Delimiter::Paren))
    return failure();
  for (OpAsmParser::Argument &variable : variables)
    variable.type = index;
  auto numLoops = static_cast<int>(variables.size());
  auto parseBounds = [&] {
    SmallVector<OpAsmParser::UnresolvedOperand> bounds;
    return failure(
        parser.parseOperandList(bounds, numLoops, Delimiter::Paren) ||
        parser.resolveOperands(bounds, index, state.operands));
  };
  Region &body = *state.addRegion();
  if (parser.parseEqual() || failed(parseBounds()) ||
      parser.parseKeyword("to") || failed(parseBounds()) ||
      parser.parseKeyword("step") || failed(parseBounds()) ||
      parser.parseRegion(body, variables) ||
      parser.parseOptionalAttrDict(state.attributes) ||
      parser.parseOptionalColonTypeList(state.types))
    return failure();

  // The verifier says what is wrong with any other body.
  SmallVector<Value> dests;
  if (body.hasOneBlock() && !body.front().empty())
    if (auto yield = dyn_cast<SetYieldOp>(body.front().back()))
      dests = yield.getDests();
  for (Value dest : dests)
    if (dest.getParentBlock() == &body.front())
      return parser.emitError(parser.getNameLoc(),
                              "has a destination that is made inside it");
  state.addOperands(dests);
  state.getOrAddProperties<Properties>().operandSegmentSizes = {
      numLoops, numLoops, numLoops, static_cast<int>(dests.size())};
  return success();
}

void ParallelOp::print(OpAsmPrinter &printer) {
  printer << " (" << getRegion().getArguments() << ") = (" << getLowerBounds()
          << ") to (" << getUpperBounds() << ") step (" << getSteps() << ") ";
  printer.printRegion(getRegion(), /*printEntryBlockArgs=*/false);
  printer.printOptionalAttrDict((*this)->getAttrs(),
                                getOperandSegmentSizeAttr());
  if (getNumResults() > 0)
    printer << " : " << getResultTypes();
}

LogicalResult ParallelOp::verifyRegions() {
  Block &body = getRegion().front();
  if (!llvm::all_equal({getLowerBounds().size(), getUpperBounds().size(),
                        getSteps().size()}) ||
      !llvm::equal(body.getArgumentTypes(), getSteps().getTypes()))
    return emitOpError("needs an index, two bounds and a step for each loop");
  if (getSteps().empty())
    return emitOpError("needs a loop");
  for (Value step : getSteps())
    if (mlir::getConstantIntValue(step).value_or(1) <= 0)
      return emitOpError("has a step that is not positive");
  auto yield = dyn_cast<SetYieldOp>(body.back());
  if (!yield)
    return emitOpError("must end in gml_st.set_yield");
  if (!llvm::equal(yield.getDests(), getDests()))
    return emitOpError("has other destinations than its terminator");
  if (!llvm::equal(getDests().getTypes(), getResultTypes()))
    return emitOpError("must give the types of its destinations");
  return success();
}

ParseResult SetYieldOp::parse(OpAsmParser &parser, OperationState &state) {
  SmallVector<Value> sources, dests, sets;
  OpAsmParser::UnresolvedOperand source, dest, set;
  mlir::OptionalParseResult first = parser.parseOptionalOperand(source);
  if (first.has_value() && failed(*first))
    return failure();
  for (bool hasMore = first.has_value(); hasMore;) {
    Type sourceType, destType, setType;
    if (parser.parseKeyword("into") || parser.parseOperand(dest) ||
        parser.parseLSquare() || parser.parseOperand(set) ||
        parser.parseRSquare() || parser.parseColonType(sourceType) ||
        parser.parseKeyword("into") || parser.parseType(destType) ||
        parser.parseLSquare() || parser.parseType(setType) ||
        parser.parseRSquare() ||
        parser.resolveOperand(source, sourceType, sources) ||
        parser.resolveOperand(dest, destType, dests) ||
        parser.resolveOperand(set, setType, sets))
      return failure();
    hasMore = succeeded(parser.parseOptionalComma());
    if (hasMore && parser.parseOperand(source))
      return failure();
  }
  llvm::append_range(state.operands, llvm::concat<Value>(sources, dests, sets));
  return parser.parseOptionalAttrDict(state.attributes);
}

void SetYieldOp::print(OpAsmPrinter &printer) {
  llvm::ListSeparator comma(",");
  for (auto [source, dest, set] :
       llvm::zip(getSources(), getDests(), getSets()))
    printer << StringRef(comma) << ' ' << source << " into " << dest << '['
            << set << "] : " << source.getType() << " into " << dest.getType()
            << '[' << set.getType() << ']';
  printer.printOptionalAttrDict((*this)->getAttrs());
}

LogicalResult SetYieldOp::verify() {
  if (getNumOperands() % 3 != 0)
    return emitOpError(
        "needs a source, a destination and a set for each result");
  for (auto [source, dest, set] :
       llvm::zip(getSources(), getDests(), getSets())) {
    auto whole = cast<RankedTensorType>(dest.getType());
    if (failed(verifyRank(*this, set, whole.getRank())))
      return failure();
    auto tile = dyn_cast<TileType>(set.getType());
    Type wanted = tile ? whole.clone(tile.getShape()) : whole.getElementType();
    if (source.getType() != wanted)
      return emitOpError("yields ")
             << source.getType() << " where " << wanted << " is needed";
  }
  return success();
}

} // namespace lockstep::gml_st
