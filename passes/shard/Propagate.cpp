// Propagation decides how each op's loops are cut, and then writes down what
// that means for its operands and results. An op heeds its own annotations
// first, then its neighbours: forward its producers, backward its users.

#include "passes/shard/LoopCuts.h"
#include "passes/shard/Rewrites.h"

namespace lockstep::shard {

static std::optional<Sharding> shardingOf(ShardOp annotation) {
  return annotation ? Sharding::of(annotation) : std::nullopt;
}

namespace {
class Propagator {
public:
  Propagator(func::FuncOp function, GridOp grid)
      : function(function), grid(grid) {
    for (Operation &op : function.getOps())
      if (std::optional<ShardingRule> rule = ShardingRule::of(&op))
        adoptAnnotations(&op,
                         decisions.try_emplace(&op, *rule, grid).first->second);
  }

  void goForward() {
    for (auto &[op, cuts] : decisions)
      for (auto [operand, map] :
           llvm::zip(op->getOperands(), cuts.rule.operandMaps))
        if (std::optional<Sharding> sharding = made(operand))
          cuts.adopt(map, *sharding);
  }

  void goBackward() {
    for (auto &[op, cuts] : llvm::reverse(decisions))
      for (auto [result, map] :
           llvm::zip(op->getResults(), cuts.rule.resultMaps))
        for (OpOperand &use : result.getUses())
          if (std::optional<Sharding> sharding = wanted(use))
            cuts.adopt(map, *sharding);
  }

  void annotate();

private:
  static void adoptAnnotations(Operation *op, LoopCuts &cuts) {
    for (auto [result, map] : llvm::zip(op->getResults(), cuts.rule.resultMaps))
      if (std::optional<Sharding> sharding = shardingOf(annotationOf(result)))
        cuts.adopt(map, *sharding);
    for (auto [operand, map] :
         llvm::zip(op->getOperands(), cuts.rule.operandMaps))
      if (auto annotation = operand.getDefiningOp<ShardOp>();
          annotation && annotation.getAnnotateForUsers())
        cuts.adopt(map, *Sharding::of(annotation));
  }

  /// How `value` comes to be spread, if anything says so.
  std::optional<Sharding> made(Value value) {
    if (auto *decided = decisions.find(value.getDefiningOp());
        decided != decisions.end())
      return decided->second.ofTensor(
          decided->second.rule
              .resultMaps[cast<mlir::OpResult>(value).getResultNumber()]);
    return shardingOf(annotationOf(value));
  }

  std::optional<Sharding> wanted(OpOperand &use) {
    if (auto *decided = decisions.find(use.getOwner());
        decided != decisions.end())
      return decided->second.ofTensor(
          decided->second.rule.operandMaps[use.getOperandNumber()]);
    return shardingOf(dyn_cast<ShardOp>(use.getOwner()));
  }

  /// Puts an annotation between `value` and all its users, unless it has it.
  void annotateProducer(Value value, const Sharding &sharding) {
    if (value.hasOneUse() && annotationOf(value) &&
        shardingOf(annotationOf(value)) == sharding)
      return;
    builder.setInsertionPointAfterValue(value);
    auto annotation = ShardOp::create(builder, value.getLoc(), value,
                                      sharding.create(builder, value.getLoc()));
    value.replaceAllUsesExcept(annotation, annotation);
  }

  void annotateUse(OpOperand &use, const Sharding &sharding) {
    if (auto known = use.get().getDefiningOp<ShardOp>();
        known && known.getAnnotateForUsers() && Sharding::of(known) == sharding)
      return;
    Location loc = use.getOwner()->getLoc();
    builder.setInsertionPoint(use.getOwner());
    use.set(ShardOp::create(builder, loc, use.get(),
                            sharding.create(builder, loc),
                            /*annotate_for_users=*/true));
  }

  Sharding ofArgument(Value argument) {
    if (SmallVector<ShardOp> annotations = annotationsOn(argument);
        !annotations.empty())
      return *Sharding::of(annotations[0]);
    for (OpOperand &use : argument.getUses())
      if (std::optional<Sharding> sharding = wanted(use))
        return *sharding;
    return Sharding::replicated(grid,
                                cast<ShapedType>(argument.getType()).getRank());
  }

  func::FuncOp function;
  GridOp grid;
  OpBuilder builder{function.getContext()};
  llvm::MapVector<Operation *, LoopCuts> decisions;
};
} // namespace

void Propagator::annotate() {
  for (Value argument : function.getArguments())
    if (isa<RankedTensorType>(argument.getType()))
      annotateProducer(argument, ofArgument(argument));
  for (auto &[op, cuts] : decisions) {
    for (auto [result, map] :
         llvm::zip(op->getResults(), cuts.rule.resultMaps)) {
      // A result stays partial only where the user's annotation asks for that.
      Sharding asMade = cuts.ofResult(result.getResultNumber());
      annotateProducer(result, shardingOf(annotationOf(result)) == asMade
                                   ? asMade
                                   : cuts.ofTensor(map));
    }
    for (auto [use, map] :
         llvm::zip(op->getOpOperands(), cuts.rule.operandMaps))
      if (isa<RankedTensorType>(use.get().getType()))
        annotateUse(use, cuts.ofTensor(map));
  }
}

LogicalResult propagate(func::FuncOp function, Traversal traversal) {
  FailureOr<GridOp> grid = findGrid(function);
  if (failed(grid) || !*grid)
    return grid;
  Propagator propagator(function, *grid);
  using enum Traversal;
  if (traversal == Backward || traversal == BackwardForward)
    propagator.goBackward();
  if (traversal != Backward)
    propagator.goForward();
  if (traversal == ForwardBackward)
    propagator.goBackward();
  propagator.annotate();
  return success();
}

} // namespace lockstep::shard
