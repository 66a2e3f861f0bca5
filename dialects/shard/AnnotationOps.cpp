// The rules and the canonical forms of the ops that speak of shardings.

#include "dialects/shard/Sharding.h"

#include "mlir/Dialect/Utils/StaticValueUtils.h"

namespace lockstep::shard {

static bool hasOperandForEachDynamic(ArrayRef<int64_t> known,
                                     ValueRange dynamic) {
  return llvm::count(known, ShapedType::kDynamic) == std::ssize(dynamic);
}

/// The axes of each dimension that is split.
static SmallVector<AxesRef> splitDimensions(SplitAxesAttr split) {
  SmallVector<AxesRef> dimensions;
  for (mlir::DenseI16ArrayAttr axes : split.getAxes())
    if (!axes.empty())
      dimensions.push_back(axes);
  return dimensions;
}

static LogicalResult verifySplit(GridUser op, SplitAxesAttr split,
                                 AxesRef others, ArrayRef<int64_t> halos,
                                 ValueRange dynamicHalos) {
  Axes all(others);
  for (AxesRef axes : splitDimensions(split))
    llvm::append_range(all, axes);
  if (!hasOperandForEachDynamic(halos, dynamicHalos) ||
      (!halos.empty() && halos.size() != 2 * splitDimensions(split).size()))
    return op.emitOpError(
        "expects two halo sizes for each dimension that is split");
  if (llvm::any_of(halos, [](int64_t size) {
        return ShapedType::isStatic(size) && size < 0;
      }))
    return op.emitOpError("has a negative halo size");
  return verifyAxes(op, all);
}

LogicalResult ShardingOp::verifySymbolUses(mlir::SymbolTableCollection &) {
  if (failed(verifySplit(*this, getSplitAxes(),
                         getPartialAxes().value_or(AxesRef()),
                         getStaticHaloSizes(), getDynamicHaloSizes())))
    return failure();
  ArrayRef<int64_t> offsets = getStaticShardedDimsOffsets();
  if (!hasOperandForEachDynamic(offsets, getDynamicShardedDimsOffsets()))
    return emitOpError("expects an operand for each dynamic offset");
  if (offsets.empty())
    return success();
  if (!getStaticHaloSizes().empty())
    return emitOpError("cannot have both halos and offsets");
  if (ShapedType::isDynamicShape(gridOf(*this).getShape()))
    return emitOpError("cannot have offsets on a dynamic grid");
  for (AxesRef axes : splitDimensions(getSplitAxes())) {
    int64_t count = groupSize(gridOf(*this), axes) + 1;
    if (std::ssize(offsets) < count)
      return emitOpError(
          "has too few offsets: a dimension in n pieces takes n + 1");
    if (!llvm::is_sorted(llvm::filter_to_vector(offsets.take_front(count),
                                                ShapedType::isStatic)))
      return emitOpError("has offsets that decrease");
    offsets = offsets.drop_front(count);
  }
  return offsets.empty()
             ? success()
             : emitOpError(
                   "has too many offsets: a dimension in n pieces takes n + 1");
}

LogicalResult UpdateHaloOp::verifySymbolUses(mlir::SymbolTableCollection &) {
  if (std::ssize(getSplitAxes().getAxes()) > getType().getRank())
    return emitOpError("splits more dimensions than the tensor has");
  return verifySplit(*this, getSplitAxes(), {}, getStaticHaloSizes(),
                     getHaloSizes());
}

LogicalResult ShardOp::verifySymbolUses(mlir::SymbolTableCollection &symbols) {
  auto op = getSharding().getDefiningOp<ShardingOp>();
  if (!op || failed(op.verifySymbolUses(symbols)))
    return success(!op);
  // `[[]]` stands for "not split" at any rank.
  if (std::ssize(op.getSplitAxes().getAxes()) >
      std::max<int64_t>(getType().getRank(),
                        splitDimensions(op.getSplitAxes()).empty()))
    return emitOpError("splits more dimensions than the tensor has");
  if (std::optional<Sharding> sharding = Sharding::of(*this))
    for (auto [cut, size] : llvm::zip(sharding->cuts, getType().getShape()))
      if (!cut.boundaries.empty() &&
          (cut.boundaries.front() != 0 ||
           (ShapedType::isStatic(size) && cut.boundaries.back() != size)))
        return emitOpError("has offsets that do not span the tensor");
  return success();
}

LogicalResult ShardShapeOp::verify() {
  if (!hasOperandForEachDynamic(getDims(), getDimsDynamic()) ||
      !hasOperandForEachDynamic(getDevice(), getDeviceDynamic()))
    return emitOpError("expects an operand for each dynamic entry");
  return getNumResults() == getDims().size()
             ? success()
             : emitOpError("expects one result for each dimension");
}

/// An annotation that repeats the one before it says nothing.
OpFoldResult ShardOp::fold(FoldAdaptor) {
  auto before = getSrc().getDefiningOp<ShardOp>();
  bool repeats = before && before.getSharding() == getSharding() &&
                 before.getAnnotateForUsers() == getAnnotateForUsers();
  return repeats ? getSrc() : OpFoldResult();
}

static bool isEven(ArrayRef<int64_t> boundaries) {
  return llvm::all_of(llvm::enumerate(boundaries), [&](auto entry) {
    return entry.value() == boundaries[1] * static_cast<int64_t>(entry.index());
  });
}

/// Folds constant operands, and drops halos of 0 and offsets that cut evenly.
LogicalResult ShardingOp::canonicalize(ShardingOp op,
                                       mlir::PatternRewriter &rewriter) {
  std::optional<Sharding> sharding =
      Sharding::of(op, op.getSplitAxes().getAxes().size());
  if (!sharding)
    return failure();
  bool hasEvenOffsets = !op.getStaticShardedDimsOffsets().empty() &&
                        llvm::all_of(sharding->cuts, [](const Cut &cut) {
                          return isEven(cut.boundaries);
                        });
  bool hasEmptyHalos =
      !op.getStaticHaloSizes().empty() &&
      llvm::none_of(sharding->cuts, std::mem_fn(&Cut::hasHalo));
  if (!hasEvenOffsets && !hasEmptyHalos && op->getNumOperands() == 0)
    return failure();
  if (hasEvenOffsets)
    for (Cut &cut : sharding->cuts)
      cut.boundaries.clear();
  rewriter.replaceOp(op, sharding->create(rewriter, op.getLoc()));
  return success();
}

} // namespace lockstep::shard
