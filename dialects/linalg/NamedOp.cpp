// Syntax and rules of the ops in the table.

#include "dialects/linalg/Matchers.h"
#include "dialects/linalg/NamedBody.h"
#include "dialects/linalg/Structured.h"
#include "dialects/linalg/Syntax.h"

namespace lockstep::linalg {

using Row = NamedOpRow;

static const Row *rowOf(mlir::OperationName name) {
  const auto *row =
      static_cast<const Row *>(name.getTypeID().getAsOpaquePointer());
  ArrayRef<Row> table = namedOps();
  return std::less_equal()(table.begin(), row) && std::less()(row, table.end())
             ? row
             : nullptr;
}

bool NamedOp::classof(Operation *op) { return rowOf(op->getName()); }

const Row &NamedOp::getRow() { return *rowOf((*this)->getName()); }

//===----------------------------------------------------------------------===//
// Options and attributes
//===----------------------------------------------------------------------===//

static Ints readFactors(Attribute attribute) {
  auto factors = dyn_cast_if_present<mlir::DenseIntElementsAttr>(attribute);
  if (!factors || !factors.getElementType().isSignlessInteger(64) ||
      factors.getType().getRank() != 1)
    return {};
  return Ints(factors.getValues<int64_t>());
}

NamedOpOptions NamedOp::getOptions() {
  const Row &row = getRow();
  NamedOpOptions options = row.defaults();
  if (row.has(Row::KindAttribute))
    options.kind = getKind().value_or(options.kind);
  if (row.has(Row::CastAttribute))
    options.cast = getCast().value_or(options.cast);
  if (ArrayAttr maps = getIndexingMapsAttr();
      maps && row.has(Row::MapsAttribute))
    llvm::append_range(options.maps,
                       maps.getAsValueRange<mlir::AffineMapAttr>());
  if (row.has(Row::WindowAttributes)) {
    options.strides = readFactors(getStridesAttr());
    options.dilations = readFactors(getDilationsAttr());
  }
  return options;
}

SmallVector<AffineMap> NamedOp::getMaps() {
  return getRow().maps(getContext(), ranksOf(getOperands()), getOptions());
}

SmallVector<Iterator> NamedOp::getIterators() {
  return getRow().iterators(getMaps());
}

static ArrayAttr defaultMaps(const Row &row, ValueRange operands) {
  MLIRContext *context = operands.back().getContext();
  return mlir::Builder(context).getAffineMapArrayAttr(
      row.maps(context, ranksOf(operands), row.defaults()));
}

/// Whether the op has no maps of its own to fall back on.
static bool needsMaps(const Row &row) {
  return row.family == Family::Contraction && row.isRankFree();
}

/// Adds what the custom syntax leaves out: the body and the default maps.
static Error complete(OperationState &state, const Row &row,
                      const NamedOpOptions &options) {
  Expected<NamedBody> body = NamedBody::get(
      row, options, elementTypes(ValueRange(state.operands).getTypes()));
  if (!body)
    return body.takeError();
  body->build(*state.addRegion(), state.location);
  if (row.has(Row::MapsAttribute) && !needsMaps(row) &&
      !state.attributes.get("indexing_maps"))
    state.addAttribute("indexing_maps", defaultMaps(row, state.operands));
  return Error::success();
}

Expected<NamedOp> NamedOp::create(OpBuilder &builder, Location loc,
                                  const Row &row, ValueRange inputs, Value init,
                                  const NamedOpOptions &options) {
  OperationState state(loc, row.name);
  addOperands(state, inputs, init);
  setNumInputs(state, inputs.size());
  if (row.has(Row::KindAttribute))
    state.addAttribute("kind", builder.getAttr<KindAttr>(options.kind));
  if (options.cast != row.defaults().cast)
    state.addAttribute("cast", builder.getAttr<CastAttr>(options.cast));
  if (!options.maps.empty())
    state.addAttribute("indexing_maps",
                       builder.getAffineMapArrayAttr(options.maps));
  if (!options.strides.empty())
    state.addAttribute("strides", builder.getI64TensorAttr(options.strides));
  if (!options.dilations.empty())
    state.addAttribute("dilations",
                       builder.getI64TensorAttr(options.dilations));
  if (Error error = complete(state, row, options))
    return error;
  return llvm::cast<NamedOp>(builder.create(state));
}

//===----------------------------------------------------------------------===//
// Syntax: kind=K indexing_maps = [...] {attributes} ins(...) outs(...) -> T
//===----------------------------------------------------------------------===//

ParseResult NamedOp::parse(OpAsmParser &parser, OperationState &state) {
  const Row &row = *rowOf(state.name);
  NamedOpOptions options = row.defaults();
  if (row.has(Row::KindAttribute)) {
    KindAttr kind;
    if (parser.parseKeyword("kind") || parser.parseEqual() ||
        parser.parseAttribute(kind, "kind", state.attributes))
      return failure();
    options.kind = kind.getValue();
  }
  if (ArrayAttr maps;
      row.has(Row::MapsAttribute) &&
      succeeded(parser.parseOptionalKeyword("indexing_maps")) &&
      (parser.parseEqual() ||
       parser.parseAttribute(maps, "indexing_maps", state.attributes)))
    return failure();

  FailureOr<unsigned> numInputs = parseOperands(parser, state);
  if (failed(numInputs) || parser.parseOptionalAttrDict(state.attributes) ||
      parser.parseOptionalArrowTypeList(state.types))
    return failure();
  setNumInputs(state, *numInputs);

  auto emitError = [&] {
    return parser.emitError(parser.getNameLoc()) << "'" << row.name << "' op ";
  };
  if (failed(state.name.verifyInherentAttrs(state.attributes, emitError)))
    return failure();
  if (auto cast = dyn_cast_if_present<CastAttr>(state.attributes.get("cast"));
      cast && row.has(Row::CastAttribute))
    options.cast = cast.getValue();
  if (Error error = complete(state, row, options))
    return emitError() << toString(std::move(error));
  return success();
}

void NamedOp::print(OpAsmPrinter &printer) {
  const Row &row = getRow();
  SmallVector<StringRef> elided{"operandSegmentSizes",
                                "linalg.memoized_indexing_maps"};
  if (row.has(Row::KindAttribute)) {
    printer << " kind=" << getKindAttr();
    elided.push_back("kind");
  }
  if (row.has(Row::MapsAttribute)) {
    if (ArrayAttr maps = getIndexingMapsAttr();
        maps && (needsMaps(row) || maps != defaultMaps(row, getOperands())))
      printer << " indexing_maps = " << maps;
    elided.push_back("indexing_maps");
  }
  printer.printOptionalAttrDict((*this)->getAttrs(), elided);
  printOperands(printer, *this);
  printer.printOptionalArrowTypeList(getResultTypes());
}

//===----------------------------------------------------------------------===//
// Rules
//===----------------------------------------------------------------------===//

/// linalg.contract sums over at least one loop, and only over those of both
/// inputs.
static LogicalResult verifyContractLoops(NamedOp op, ArrayRef<AffineMap> maps) {
  bool contracts = false;
  for (unsigned loop : llvm::seq(maps[0].getNumDims())) {
    auto uses = [&](AffineMap map) { return map.isFunctionOfDim(loop); };
    if (!uses(maps.back()) && llvm::count_if(maps, uses) < 2)
      return op.emitOpError("sums over loop ")
             << loop << ", which an input lacks";
    contracts |= !uses(maps.back());
  }
  if (!contracts)
    return op.emitOpError("has no loop that it sums over");
  return success();
}

/// An input of a matmul may be transposed, or broadcast along any loop but k.
static LogicalResult verifyMatmulMaps(NamedOp op, ArrayRef<AffineMap> maps) {
  const Row &row = op.getRow();
  SmallVector<AffineMap> usual = row.maps(op.getContext(), {}, row.defaults());
  AffineExpr k = mlir::getAffineDimExpr(row.loops.find('k'), op.getContext());
  for (unsigned input : {0, 1}) {
    ArrayRef<AffineExpr> given = maps[input].getResults();
    ArrayRef<AffineExpr> allowed = usual[input].getResults();
    auto isGiven = [&](AffineExpr loop) {
      return llvm::is_contained(given, loop);
    };
    auto kept = llvm::filter_to_vector(allowed, isGiven);
    if (kept.size() != given.size())
      return op.emitOpError("indexes input ")
             << input << " with a loop of another operand";
    if (given.size() == allowed.size() && row.loops.contains('b') &&
        given[0] != allowed[0])
      return op.emitOpError("must keep the batch first in input ") << input;
    if (given.size() < allowed.size() &&
        (!isGiven(k) || ArrayRef(kept) != given))
      return op.emitOpError("may broadcast input ")
             << input << " only if it keeps k and the order of its loops";
  }
  if (row.loops.contains('b') && maps.back() != usual.back())
    return op.emitOpError("must index its init as usual");
  return success();
}

static LogicalResult verifyContraction(NamedOp op) {
  const Row &row = op.getRow();
  if (needsMaps(row) && !op.getIndexingMapsAttr())
    return op.emitOpError("needs indexing_maps");
  SmallVector<AffineMap> maps = op.getMaps();
  if (maps.size() != op->getNumOperands() ||
      !llvm::all_of(maps,
                    [](AffineMap map) { return map.isProjectedPermutation(); }))
    return op.emitOpError("needs a projected permutation for each operand");
  if (!row.has(Row::MapsAttribute))
    return success();
  return needsMaps(row) ? verifyContractLoops(op, maps)
                        : verifyMatmulMaps(op, maps);
}

LogicalResult NamedOp::verify() {
  const Row &row = getRow();
  if (row.has(Row::KindAttribute) && !getKind())
    return emitOpError("needs a kind");
  if (getInits().size() != 1)
    return emitOpError("expects 1 init");
  if (Error error = NamedBody::get(*this).takeError())
    return emitOpError(toString(std::move(error)));
  if (row.has(Row::MapsAttribute) && getIndexingMapsAttr() &&
      getIndexingMapsAttr().empty())
    return emitOpError("has an empty list of maps");
  if (row.family == Family::Pointwise &&
      getMaps().back().getNumDims() != ranksOf(getInits())[0])
    return emitOpError("must have one loop for each dimension of its init");
  if (row.family == Family::Fill && isStorage(getInputs()[0].getType()))
    return emitOpError("expects a scalar input");
  if (row.has(Row::WindowAttributes))
    for (Attribute factors : {getStridesAttr(), getDilationsAttr()})
      if (factors && (readFactors(factors).size() != row.numWindows() ||
                      llvm::is_contained(readFactors(factors), 0)))
        return emitOpError("expects strides and dilations to hold ")
               << counted(row.numWindows(), "non-zero i64 value");
  return row.family == Family::Contraction ? verifyContraction(*this)
                                           : success();
}

LogicalResult NamedOp::verifyRegions() {
  // A cast of more than one op, as from real to complex, breaks this too.
  if (getRow().family == Family::Contraction && !getRow().isQuantized() &&
      !isContraction(*this))
    return emitOpError("expects a body that multiplies and accumulates");
  return success();
}

} // namespace lockstep::linalg
