#include "passes/shard/LoopCuts.h"

namespace lockstep::shard {

void LoopCuts::adopt(AffineMap map, const Sharding &sharding) {
  for (auto [index, cut] : llvm::zip(map.getResults(), sharding.cuts)) {
    std::optional<unsigned> loop = ShardingRule::loopOf(index);
    // No sharding can have boundaries on only some of its dimensions.
    auto conflicts = [&](const Cut &other) {
      return std::ranges::find_first_of(other.axes, cut.axes) !=
                 other.axes.end() ||
             (other.isSplit() &&
              other.boundaries.empty() != cut.boundaries.empty());
    };
    if (loop && rule.isSplittable[*loop] && !cuts[*loop].isSplit() &&
        llvm::none_of(cuts, conflicts))
      cuts[*loop] = cut.withoutHalo();
  }
}

Sharding LoopCuts::ofTensor(AffineMap map) const {
  Sharding sharding = Sharding::replicated(grid, map.getNumResults());
  for (auto [index, cut] : llvm::zip(map.getResults(), sharding.cuts))
    if (std::optional<unsigned> loop = ShardingRule::loopOf(index))
      cut = cuts[*loop];
  return sharding;
}

Sharding LoopCuts::ofResult(unsigned result) const {
  AffineMap map = rule.resultMaps[result];
  Sharding sharding = ofTensor(map);
  for (auto [loop, cut] : llvm::enumerate(cuts))
    if (!map.isFunctionOfDim(loop))
      sharding.partialAxes.append(cut.axes);
  if (sharding.isPartial())
    sharding.reduction = *rule.reductions[result];
  return sharding;
}

FailureOr<GridOp> findGrid(Operation *function) {
  GridOp grid;
  auto outcome = function->walk([&](ShardOp annotation) -> mlir::WalkResult {
    std::optional<Sharding> sharding = Sharding::of(annotation);
    if (!sharding)
      return annotation.emitOpError(
          "has a sharding that is not known until run time");
    if (grid && grid != sharding->grid)
      return annotation.emitOpError(
          "is on another grid than the annotations before it");
    grid = sharding->grid;
    return mlir::WalkResult::advance();
  });
  return outcome.wasInterrupted() ? FailureOr<GridOp>() : grid;
}

} // namespace lockstep::shard
