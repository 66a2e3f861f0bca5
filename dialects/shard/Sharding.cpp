#include "dialects/shard/Sharding.h"

#include "mlir/Dialect/Utils/StaticValueUtils.h"

namespace lockstep::shard {

static std::optional<SmallVector<int64_t>>
constants(ArrayRef<int64_t> known, ValueRange dynamic, MLIRContext *context) {
  return mlir::getConstantIntValues(
      mlir::getMixedValues(known, dynamic, context));
}

std::optional<Sharding> Sharding::of(Value value, size_t rank) {
  if (auto query = value.getDefiningOp<GetShardingOp>()) {
    auto annotation = query.getSource().getDefiningOp<ShardOp>();
    return annotation ? of(annotation.getSharding(), rank) : std::nullopt;
  }
  auto op = value.getDefiningOp<ShardingOp>();
  if (!op)
    return std::nullopt;
  auto halos = constants(op.getStaticHaloSizes(), op.getDynamicHaloSizes(),
                         op.getContext());
  auto offsets = constants(op.getStaticShardedDimsOffsets(),
                           op.getDynamicShardedDimsOffsets(), op.getContext());
  if (!halos || !offsets)
    return std::nullopt;

  Sharding sharding = replicated(gridOf(op), rank);
  sharding.partialAxes.assign(op.getPartialAxes().value_or(AxesRef()));
  if (sharding.isPartial())
    sharding.reduction = op.getPartialType().value_or(Reduction::sum);
  ArrayRef<int64_t> halosLeft = *halos, offsetsLeft = *offsets;
  for (auto [d, axes] : llvm::enumerate(op.getSplitAxes().getAxes())) {
    if (axes.empty())
      continue;
    if (d >= rank)
      return std::nullopt;
    Cut &cut = sharding.cuts[d];
    cut.axes.assign(axes.asArrayRef());
    if (!halosLeft.empty()) {
      cut.low = halosLeft.consume_front();
      cut.high = halosLeft.consume_front();
    }
    if (!offsetsLeft.empty()) {
      cut.boundaries.assign(
          offsetsLeft.take_front(groupSize(sharding.grid, cut.axes) + 1));
      offsetsLeft = offsetsLeft.drop_front(cut.boundaries.size());
    }
  }
  return sharding;
}

std::optional<Sharding> Sharding::of(ShardOp annotation) {
  return of(annotation.getSharding(), annotation.getType().getRank());
}

Value Sharding::create(OpBuilder &builder, Location loc) const {
  SmallVector<mlir::DenseI16ArrayAttr> axes;
  Ints halos, offsets;
  for (const Cut &cut : cuts) {
    axes.push_back(builder.getDenseI16ArrayAttr(cut.axes));
    llvm::append_range(offsets, cut.boundaries);
    if (cut.isSplit() && llvm::any_of(cuts, std::mem_fn(&Cut::hasHalo)))
      halos.append({cut.low, cut.high});
  }
  while (!axes.empty() && axes.back().empty())
    axes.pop_back();
  // The syntax has no empty list.
  if (axes.empty())
    axes.push_back(builder.getDenseI16ArrayAttr({}));
  return ShardingOp::create(
      builder, loc, GridOp(grid).getSymName(),
      builder.getAttr<SplitAxesAttr>(axes),
      isPartial() ? builder.getDenseI16ArrayAttr(partialAxes) : nullptr,
      isPartial() ? builder.getAttr<ReductionAttr>(reduction) : nullptr,
      offsets, ValueRange(), halos, ValueRange());
}

static std::string spell(AxesRef axes) {
  return (axes.size() == 1 ? "axis " : "axes ") +
         joinInts(Ints(axes.begin(), axes.end()));
}

std::string Sharding::str() const {
  SmallVector<std::string> parts;
  for (auto [d, cut] : llvm::enumerate(cuts))
    if (cut.isSplit())
      parts.push_back(
          text("dimension {0} split over {1}{2}{3}", d, spell(cut.axes),
               cut.boundaries.empty() ? "" : " at " + joinInts(cut.boundaries),
               cut.hasHalo() ? text(" with halos {0}, {1}", cut.low, cut.high)
                             : ""));
  if (isPartial())
    parts.push_back(text("a partial {0} over {1}",
                         stringifyReduction(reduction), spell(partialAxes)));
  return parts.empty() ? "replicated" : llvm::join(parts, "; ");
}

SmallVector<ShardOp> annotationsOn(Value value) {
  SmallVector<ShardOp> annotations;
  for (Operation *user : value.getUsers())
    if (auto annotation = dyn_cast<ShardOp>(user);
        annotation && user->getBlock() == value.getParentBlock())
      annotations.push_back(annotation);
  if (!llvm::all_of(annotations,
                    [](ShardOp op) { return op.getAnnotateForUsers(); }))
    llvm::erase_if(annotations,
                   [](ShardOp op) { return op.getAnnotateForUsers(); });
  llvm::sort(annotations,
             [](ShardOp a, ShardOp b) { return a->isBeforeInBlock(b); });
  return annotations;
}

ShardOp annotationOf(Value value) {
  if (auto annotation = value.getDefiningOp<ShardOp>())
    return annotation;
  SmallVector<ShardOp> annotations = annotationsOn(value);
  return annotations.empty() || annotations[0].getAnnotateForUsers()
             ? nullptr
             : annotations[0];
}

} // namespace lockstep::shard
