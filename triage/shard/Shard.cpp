// What triage needs to know about programs on a grid.

#include "dialects/linalg/Linalg.h"
#include "dialects/shard/Sharding.h"
#include "dialects/shard/ShardingRule.h"
#include "triage/Cause.h"
#include "triage/Edits.h"

namespace lockstep::shard {

/// What a program is said to be about when nothing else is notable.
static constexpr const char *pointwise = "a pointwise op",
                            *resharding = "resharding";

static void addTraits(ShardOp annotation, std::set<std::string> &traits) {
  std::optional<Sharding> sharding = Sharding::of(annotation);
  if (!sharding)
    return;
  if (sharding->isPartial())
    traits.insert("partial axes");
  for (auto [cut, size] :
       llvm::zip(sharding->cuts, annotation.getType().getShape())) {
    int64_t count = groupSize(sharding->grid, cut.axes);
    if (cut.hasHalo())
      traits.insert("halos");
    if (!cut.boundaries.empty())
      traits.insert("offsets");
    else if (ShapedType::isStatic(size) && ShapedType::isStatic(count) &&
             size % count != 0)
      traits.insert("uneven pieces");
  }
}

/// The simplest way in which `op` is more than a plain map of its operands.
static std::string describeComputation(Operation *op,
                                       const ShardingRule &rule) {
  if (op->getNumOperands() == 0)
    return op->getName().getStringRef().str();
  auto structured = dyn_cast<linalg::StructuredOp>(op);
  if (structured && !structured.getBody().getOps<linalg::IndexOp>().empty())
    return "linalg.index";
  if (op->getNumResults() > 1)
    return "several results";
  if (rule.resultMaps[0].getNumResults() == rule.numLoops())
    return structured || llvm::all_equal(rule.operandMaps) ? pointwise
                                                           : "broadcasting";
  if (!structured)
    return op->getName().getStringRef().str();
  // The kinds that no collective has are told apart by their op.
  Operation *combiner =
      structured.getBody().getTerminator()->getOperand(0).getDefiningOp();
  if (!rule.reductions[0])
    return combiner && combiner->getName().getStringRef().ends_with("ui")
               ? "an unsigned reduction"
               : "an unusual reduction";
  return *rule.reductions[0] >= Reduction::product
             ? "a product or bitwise reduction"
             : "a reduction";
}

std::set<std::string> traitsOf(Operation *root) {
  std::set<std::string> traits;
  bool isOnGrid = false;
  root->walk([&](Operation *op) {
    isOnGrid |= isa<GridUser>(op);
    if (auto annotation = dyn_cast<ShardOp>(op))
      addTraits(annotation, traits);
    else if (std::optional<ShardingRule> rule = ShardingRule::of(op))
      traits.insert(describeComputation(op, *rule));
    else if (isPerDevice(op) && !isa<ProcessLinearIndexOp>(op))
      traits.insert(op->getName().stripDialect().str());
  });
  if (traits.size() > 1)
    traits.erase(pointwise);
  if (traits.empty())
    traits.insert(resharding);
  return isOnGrid ? traits : std::set<std::string>();
}

bool gainsTrait(const std::set<std::string> &before,
                const std::set<std::string> &after) {
  return llvm::any_of(after, [&](const std::string &trait) {
    return !before.contains(trait) && trait != pointwise && trait != resharding;
  });
}

void listEdits(Operation *operation, std::vector<Edit> &edits) {
  auto annotation = dyn_cast<ShardOp>(operation);
  std::optional<Sharding> sharding =
      annotation ? Sharding::of(annotation) : std::nullopt;
  if (!sharding)
    return;
  auto offer = [&](function_ref<void(Sharding &)> change) {
    Sharding simpler = *sharding;
    change(simpler);
    if (simpler != *sharding)
      edits.emplace_back([=]() mutable {
        OpBuilder builder(annotation);
        annotation.getShardingMutable().set(
            simpler.create(builder, annotation.getLoc()));
      });
  };
  offer([](Sharding &simpler) {
    for (Cut &cut : simpler.cuts)
      cut = {cut.axes};
  });
  offer([](Sharding &simpler) { simpler.partialAxes.clear(); });
  for (size_t d : llvm::seq(sharding->cuts.size()))
    for (int16_t axis : sharding->cuts[d].axes)
      offer([&](Sharding &simpler) {
        Cut &cut = simpler.cuts[d];
        llvm::erase(cut.axes, axis);
        if (!cut.isSplit() || !cut.boundaries.empty())
          cut = {};
      });
}

} // namespace lockstep::shard
