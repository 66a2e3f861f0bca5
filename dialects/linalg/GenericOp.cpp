// linalg.generic, and the two ops that stand in bodies.

#include "dialects/linalg/Syntax.h"

namespace lockstep::linalg {

GenericOp GenericOp::create(OpBuilder &builder, Location loc, ValueRange inputs,
                            ValueRange inits, ArrayRef<AffineMap> maps,
                            ArrayRef<Iterator> iterators) {
  OperationState state(loc, getOperationName());
  addOperands(state, inputs, inits);
  setNumInputs(state, inputs.size());
  state.addAttribute("indexing_maps", builder.getAffineMapArrayAttr(maps));
  state.addAttribute("iterator_types",
                     builder.getArrayAttr(llvm::map_to_vector(
                         iterators, [&](Iterator iterator) -> Attribute {
                           return builder.getAttr<IteratorAttr>(iterator);
                         })));
  state.addRegion();
  return cast<GenericOp>(builder.create(state));
}

SmallVector<AffineMap> GenericOp::getMaps() {
  return llvm::to_vector(
      getIndexingMaps().getAsValueRange<mlir::AffineMapAttr, AffineMap>());
}

SmallVector<Iterator> GenericOp::getIterators() {
  return llvm::to_vector(
      getIteratorTypes().getAsValueRange<IteratorAttr, Iterator>());
}

/// The syntax writes iterators as strings; the op holds them as enums.
static ParseResult readIterators(OpAsmParser &parser, llvm::SMLoc loc,
                                 mlir::NamedAttrList &attributes) {
  auto words = dyn_cast_if_present<ArrayAttr>(attributes.get("iterator_types"));
  if (!words)
    return parser.emitError(loc, "expected an iterator_types array");
  SmallVector<Attribute> iterators;
  for (Attribute word : words) {
    auto string = dyn_cast<mlir::StringAttr>(word);
    auto iterator = string ? symbolizeIterator(string) : std::nullopt;
    if (!iterator)
      return parser.emitError(loc,
                              R"(expected "parallel" or "reduction", not )")
             << word;
    iterators.push_back(IteratorAttr::get(parser.getContext(), *iterator));
  }
  attributes.set("iterator_types", parser.getBuilder().getArrayAttr(iterators));
  return success();
}

ParseResult GenericOp::parse(OpAsmParser &parser, OperationState &state) {
  llvm::SMLoc loc = parser.getCurrentLocation();
  mlir::DictionaryAttr traits;
  if (parser.parseAttribute(traits))
    return failure();
  state.addAttributes(traits.getValue());
  if (readIterators(parser, loc, state.attributes))
    return failure();
  FailureOr<unsigned> numInputs = parseOperands(parser, state);
  if (failed(numInputs))
    return failure();
  setNumInputs(state, *numInputs);
  if (succeeded(parser.parseOptionalKeyword("attrs")) &&
      (parser.parseEqual() || parser.parseOptionalAttrDict(state.attributes)))
    return failure();
  return failure(parser.parseRegion(*state.addRegion()) ||
                 parser.parseOptionalArrowTypeList(state.types));
}

void GenericOp::print(OpAsmPrinter &printer) {
  mlir::NamedAttrList traits(
      cast<mlir::DictionaryAttr>(getOperation()->getPropertiesAsAttribute()));
  traits.erase("operandSegmentSizes");
  traits.set("iterator_types", mlir::Builder(getContext())
                                   .getStrArrayAttr(llvm::map_to_vector(
                                       getIterators(), stringifyIterator)));
  printer << ' ' << traits.getDictionary(getContext());
  printOperands(printer, *this);
  if (auto others = (*this)->getDiscardableAttrDictionary(); !others.empty()) {
    printer << " attrs = ";
    printer.printOptionalAttrDict(others.getValue());
  }
  printer << ' ';
  printer.printRegion(getRegion());
  printer.printOptionalArrowTypeList(getResultTypes());
}

void GenericOp::getAsmBlockArgumentNames(Region &region,
                                         mlir::OpAsmSetValueNameFn setName) {
  nameArguments(*this, region, "out", setName);
}

LogicalResult YieldOp::verify() {
  Operation *parent = (*this)->getParentOp();
  if (parent->isRegistered() && !isa<StructuredOp>(parent))
    return emitOpError("must end the body of a structured op");
  return success();
}

LogicalResult IndexOp::verify() {
  auto parent = dyn_cast<StructuredOp>((*this)->getParentOp());
  if (!parent)
    return emitOpError("must stand directly in the body of a structured op");
  if (size_t loops = parent.getIterators().size(); getDim() >= loops)
    return emitOpError("asks for loop ") << getDim() << " of " << loops;
  return success();
}

} // namespace lockstep::linalg
