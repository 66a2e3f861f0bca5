// What triage needs to know about programs on a grid.

#include "dialects/linalg/Linalg.h"
#include "dialects/shard/Sharding.h"
#include "dialects/shard/ShardingRule.h"
#include "triage/Edits.h"
#include "triage/Traits.h"

namespace lockstep::shard {

static constexpr const char *pointwise = "~a pointwise op";

/// Even halos of size 0 count, as they take a path of their own.
static bool hasHalos(ShardOp annotation) {
  auto spelled = annotation.getSharding().getDefiningOp<ShardingOp>();
  return spelled && !spelled.getStaticHaloSizes().empty();
}

static void addTraits(ShardOp annotation, Traits &traits) {
  std::optional<Sharding> sharding = Sharding::of(annotation);
  if (!sharding) {
    traits.insert("a computed sharding");
    return;
  }
  for (ShardOp other : annotationsOn(annotation.getSrc()))
    if (isa<mlir::BlockArgument>(annotation.getSrc()) &&
        other.getAnnotateForUsers() && Sharding::of(other) != sharding)
      traits.insert("!an argument cut in two ways");
  if (hasHalos(annotation))
    traits.insert("!halos");
  if (sharding->isPartial())
    traits.insert("partial axes");
  for (auto [cut, size] :
       llvm::zip(sharding->cuts, annotation.getType().getShape())) {
    int64_t count = groupSize(sharding->grid, cut.axes);
    if (cut.isSplit() && ShapedType::isDynamic(size))
      traits.insert("a dynamic size");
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
    return '!' + op->getName().getStringRef().str();
  auto structured = dyn_cast<linalg::StructuredOp>(op);
  if (structured && !structured.getBody().getOps<linalg::IndexOp>().empty())
    return "=linalg.index";
  if (op->getNumResults() > 1)
    return "=several results";
  if (rule.resultMaps[0].getNumResults() == rule.numLoops())
    return structured || llvm::all_equal(
                             op->getOperands()
                                 .take_front(std::min(op->getNumOperands(), 2U))
                                 .getTypes())
               ? pointwise
               : "broadcasting";
  if (!structured)
    return op->getName().getStringRef().str();
  // The kinds that no collective has are told apart by their op.
  Operation *combiner =
      structured.getBody().getTerminator()->getOperand(0).getDefiningOp();
  if (!rule.reductions[0])
    return combiner && combiner->getName().getStringRef().ends_with("ui")
               ? "=an unsigned reduction"
               : "=an unusual reduction";
  return *rule.reductions[0] >= Reduction::product
             ? "=a product or bitwise reduction"
             : "~a reduction";
}

Traits traitsOf(Operation *root) {
  Traits traits;
  bool isOnGrid = false;
  root->walk([&](Operation *op) {
    isOnGrid |= isa<GridUser>(op);
    for (Type type : op->getOperandTypes())
      if (auto tensor = dyn_cast<TensorType>(type);
          tensor && tensor.hasRank() && tensor.getRank() == 0)
        traits.insert("rank 0");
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
    traits.insert(onlyReshards);
  return isOnGrid ? traits : Traits();
}

/// Takes an axis out of the grid, and out of each list of axes.
static void dropAxis(GridOp grid, int64_t dropped) {
  mlir::AttrTypeReplacer renumber;
  renumber.addReplacement([&](mlir::DenseI16ArrayAttr list) {
    Axes kept;
    for (int16_t axis : list.asArrayRef())
      if (axis != dropped)
        kept.push_back(static_cast<int16_t>(axis - (axis > dropped)));
    return mlir::DenseI16ArrayAttr::get(grid.getContext(), kept);
  });
  grid->getParentOp()->walk([&](GridUser user) {
    if (gridOf(user) == grid)
      user->setAttrs(cast<mlir::DictionaryAttr>(
          renumber.replace(user->getAttrDictionary())));
  });
  Ints shape(grid.getShape());
  shape.erase(shape.begin() + dropped);
  grid.setShape(shape);
}

static void listGridEdits(GridOp grid, std::vector<Edit> &edits) {
  for (int64_t axis : llvm::seq(std::ssize(grid.getShape()))) {
    if (grid.getShape().size() > 1)
      edits.emplace_back([=] { dropAxis(grid, axis); });
    if (Ints shape(grid.getShape());
        shape[axis] > 2 || ShapedType::isDynamic(shape[axis])) {
      shape[axis] = 2;
      edits.emplace_back([=]() mutable { grid.setShape(shape); });
    }
  }
}

void listEdits(Operation *operation, std::vector<Edit> &edits) {
  if (auto grid = dyn_cast<GridOp>(operation))
    listGridEdits(grid, edits);
  auto annotation = dyn_cast<ShardOp>(operation);
  std::optional<Sharding> sharding =
      annotation ? Sharding::of(annotation) : std::nullopt;
  if (!sharding)
    return;
  auto offer = [&](function_ref<void(Sharding &)> change) {
    Sharding simpler = *sharding;
    change(simpler);
    if (simpler != *sharding || hasHalos(annotation))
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
