// The rules that hold for every structured op.

#include "dialects/linalg/NamedBody.h"
#include "dialects/linalg/Structured.h"

namespace lockstep::linalg {

LogicalResult verifyDimensions(Operation *op, ArrayRef<int64_t> dimensions,
                               size_t rank) {
  for (int64_t dimension : dimensions) {
    if (dimension < 0 || std::cmp_greater_equal(dimension, rank))
      return op->emitOpError("lists dimension ")
             << dimension << ", but the rank is " << rank;
    if (llvm::count(dimensions, dimension) > 1)
      return op->emitOpError("lists dimension ") << dimension << " twice";
  }
  return success();
}

static LogicalResult verifyOperandTypes(StructuredOp op) {
  auto has = [&](auto test) {
    return llvm::any_of(op->getOperandTypes(), test);
  };
  if (has(llvm::IsaPred<mlir::UnrankedTensorType, mlir::UnrankedMemRefType>))
    return op.emitOpError("has an unranked operand");
  if (op->getNumOperands() > 0 &&
      has(llvm::IsaPred<RankedTensorType>) == has(llvm::IsaPred<MemRefType>))
    return op.emitOpError("must work on either tensors or buffers");
  return success();
}

/// Like upstream, this looks only at the first and last point of a static nest.
/// The interpreter catches the accesses that slip through.
static Error checkBounds(AffineMap map, ArrayRef<int64_t> ranges,
                         ArrayRef<int64_t> shape, size_t operand) {
  if (shape.empty())
    return Error::success();
  mlir::Builder builder(map.getContext());
  SmallVector<Attribute> first(ranges.size(), builder.getIndexAttr(0)), last;
  for (int64_t extent : ranges)
    last.push_back(builder.getIndexAttr(extent - 1));
  SmallVector<Attribute> starts, ends;
  if (failed(map.constantFold(first, starts)) ||
      failed(map.constantFold(last, ends)))
    return makeError("divides by zero in map {0}", operand);
  for (auto [d, size] : llvm::enumerate(shape)) {
    if (ShapedType::isDynamic(size) || size == 0)
      continue;
    auto [low, high] = std::minmax({cast<mlir::IntegerAttr>(starts[d]).getInt(),
                                    cast<mlir::IntegerAttr>(ends[d]).getInt()});
    bool isBare = isa<mlir::AffineDimExpr>(map.getResult(d));
    if (low < 0 || high >= size || (isBare && high + 1 != size))
      return makeError("indexes dimension {0} of operand {1} from {2} to {3}, "
                       "but its size is {4}",
                       d, operand, low, high, size);
  }
  return Error::success();
}

Error checkIndexing(ValueRange operands, ArrayRef<AffineMap> maps,
                    unsigned numLoops) {
  if (maps.size() != operands.size())
    return makeError("has {0} for {1}", counted(std::ssize(maps), "map"),
                     counted(std::ssize(operands), "operand"));
  for (auto [i, map] : llvm::enumerate(maps)) {
    size_t rank = shapeOf(operands[i]).size();
    if (map.getNumSymbols() > 0)
      return makeError("has symbols in map {0}", i);
    if (map.getNumDims() != numLoops)
      return makeError("has {0}, but map {1} takes {2}",
                       counted(numLoops, "loop"), i, map.getNumDims());
    if (map.getNumResults() != rank)
      return makeError(
          "has rank {0} in operand {1}, but its map is for rank {2}", rank, i,
          map.getNumResults());
  }
  auto sources = findLoopSources(maps, numLoops);
  if (!sources)
    return makeError("has a loop that indexes no dimension on its own, so its "
                     "extent is unknown");
  Ints ranges = staticSizes(operands, *sources);
  if (ShapedType::isStaticShape(ranges))
    for (auto [i, map] : llvm::enumerate(maps))
      if (Error error = checkBounds(map, ranges, shapeOf(operands[i]), i))
        return error;
  return Error::success();
}

static LogicalResult verifyBody(StructuredOp op) {
  Block &body = op.getBody();
  SmallVector<Type> types = elementTypes(op->getOperandTypes());
  if (!llvm::equal(body.getArgumentTypes(), types))
    return op.emitOpError("expects a body that takes (") << types << ")";
  auto yield = dyn_cast<YieldOp>(body.back());
  ArrayRef<Type> initTypes = ArrayRef(types).take_back(op.getNumDpsInits());
  if (!yield || !llvm::equal(yield.getOperandTypes(), initTypes))
    return op.emitOpError("expects a body that yields (") << initTypes << ")";
  return success();
}

LogicalResult verifyStructuredOp(Operation *operation) {
  auto op = cast<StructuredOp>(operation);
  if (failed(verifyOperandTypes(op)))
    return failure();
  if (Error error = checkIndexing(op->getOperands(), op.getMaps(),
                                  op.getIterators().size()))
    return op.emitOpError(toString(std::move(error)));
  return verifyBody(op);
}

} // namespace lockstep::linalg
