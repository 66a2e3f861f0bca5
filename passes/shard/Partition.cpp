// Partitioning follows each tensor as one device's part of it. An op with a
// rule runs on parts, and any other op on whole tensors. Annotations that
// disagree cost a resharding, never a wrong result.

#include "dialects/linalg/Linalg.h"
#include "passes/shard/LoopCuts.h"
#include "passes/shard/Reshard.h"
#include "passes/shard/Rewrites.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/IR/IRMapping.h"
#include "mlir/IR/Iterators.h"
#include "mlir/IR/Matchers.h"
#include "mlir/Transforms/RegionUtils.h"

namespace lockstep::shard {

static RankedTensorType tensorType(Value value) {
  return dyn_cast<RankedTensorType>(value.getType());
}

namespace {
class Partitioner {
public:
  Partitioner(func::FuncOp function, GridOp grid)
      : function(function),
        builder(OpBuilder(function.getContext()), function.getLoc(), grid) {}

  LogicalResult run();

private:
  Sharding replicated(Value value) {
    return Sharding::replicated(builder.grid, tensorType(value).getRank());
  }
  /// The sharding in which `value` enters or leaves the function.
  Sharding atBoundary(Value value);
  /// This device's part of `value` under `sharding`.
  FailureOr<Value> partOf(Value value, const Sharding &sharding);
  /// A part of a tensor that is the same everywhere, made without the whole.
  Value makeDirectly(Value value, const Sharding &sharding);

  LogicalResult visit(Operation &op);
  /// Clones `op` with these parts for its operands. What it captures is whole.
  FailureOr<Operation *> clone(Operation &op, ArrayRef<Sharding> shardings);
  LogicalResult visitByRule(Operation &op, ShardingRule rule);
  void offsetIndices(Operation &op, Operation *local, const LoopCuts &cuts);

  func::FuncOp function;
  DeviceBuilder builder;
  /// For what is not a tensor, its clone.
  mlir::IRMapping clones;
  /// For each tensor, its part as it was made, and then as it has been needed.
  DenseMap<Value, SmallVector<Part, 1>> parts;
};
} // namespace

Sharding Partitioner::atBoundary(Value value) {
  ShardOp annotation = annotationOf(value);
  if (!annotation && isa<mlir::BlockArgument>(value) &&
      !annotationsOn(value).empty())
    annotation = annotationsOn(value).front();
  return annotation ? *Sharding::of(annotation) : replicated(value);
}

Value Partitioner::makeDirectly(Value value, const Sharding &sharding) {
  RankedTensorType type = localType(tensorType(value), sharding);
  mlir::SplatElementsAttr splat;
  if (!type.hasStaticShape())
    return {};
  if (value.getDefiningOp<tensor::EmptyOp>())
    return tensor::EmptyOp::create(builder, type, ValueRange());
  if (!sharding.isPartial() && value.getDefiningOp<arith::ConstantOp>() &&
      matchPattern(value, mlir::m_Constant(&splat)))
    return arith::ConstantOp::create(builder, splat.resizeSplat(type));
  return {};
}

FailureOr<Value> Partitioner::partOf(Value value, const Sharding &sharding) {
  SmallVector<Part, 1> &known = parts[value];
  for (const Part &part : known)
    if (part.sharding == sharding)
      return part.local;
  FailureOr<Value> local = makeDirectly(value, sharding);
  if (!*local)
    local = reshard(builder, tensorType(value), known.front(), sharding);
  if (succeeded(local))
    known.push_back({*local, sharding});
  return local;
}

FailureOr<Operation *> Partitioner::clone(Operation &op,
                                          ArrayRef<Sharding> shardings) {
  llvm::SetVector<Value> captured;
  mlir::getUsedValuesDefinedAbove(op.getRegions(), captured);
  for (Value value : llvm::make_filter_range(captured, tensorType)) {
    FailureOr<Value> whole = partOf(value, replicated(value));
    if (failed(whole))
      return failure();
    clones.map(value, *whole);
  }
  SmallVector<Value> operands;
  for (auto [i, operand] : llvm::enumerate(op.getOperands())) {
    FailureOr<Value> local =
        !tensorType(operand)
            ? clones.lookup(operand)
            : partOf(operand,
                     shardings.empty() ? replicated(operand) : shardings[i]);
    if (failed(local))
      return failure();
    operands.push_back(*local);
  }
  Operation *local = builder.clone(op, clones);
  local->setOperands(operands);
  // Inside a region every tensor is whole, whatever it is annotated with.
  local->walk([](ShardOp annotation) {
    annotation.replaceAllUsesWith(annotation.getSrc());
    annotation.erase();
  });
  return local;
}

/// linalg.index has to go on counting from the start of the whole loop.
void Partitioner::offsetIndices(Operation &op, Operation *local,
                                const LoopCuts &cuts) {
  if (!isa<linalg::StructuredOp>(op))
    return;
  for (auto index : local->getRegion(0).getOps<linalg::IndexOp>()) {
    const Cut &cut = cuts.ofLoop(index.getDim());
    if (!cut.isSplit())
      continue;
    AffineExpr loop = builder.getAffineDimExpr(index.getDim());
    const AffineMap *map =
        llvm::find_if(cuts.rule.operandMaps, [&](AffineMap one) {
          return one.getResultPosition(loop);
        });
    unsigned operand = map - cuts.rule.operandMaps.begin();
    OpFoldResult whole = builder.wholeSize(tensorType(op.getOperand(operand)),
                                           *map->getResultPosition(loop),
                                           local->getOperand(operand), cut);
    Value start = builder.materialize(builder.pieceOf(whole, cut).start);
    OpBuilder::InsertionGuard guard(builder);
    builder.setInsertionPointAfter(index);
    auto sum = arith::AddIOp::create(builder, index, start);
    index.getResult().replaceAllUsesExcept(sum, sum);
  }
}

LogicalResult Partitioner::visitByRule(Operation &op, ShardingRule rule) {
  LoopCuts cuts(std::move(rule), builder.grid);
  for (auto [operand, map] : llvm::zip(op.getOperands(), cuts.rule.operandMaps))
    if (tensorType(operand))
      cuts.adopt(map, parts[operand].front().sharding);
  auto shardings = llvm::map_to_vector(
      cuts.rule.operandMaps, [&](AffineMap map) { return cuts.ofTensor(map); });
  // An accumulator has to count once, not once for each part of a reduction.
  if (isa<linalg::StructuredOp>(op))
    for (unsigned result : llvm::seq(op.getNumResults()))
      shardings[op.getNumOperands() - op.getNumResults() + result] =
          cuts.ofResult(result);

  FailureOr<Operation *> local = clone(op, shardings);
  if (failed(local))
    return failure();
  for (auto [result, part] :
       llvm::zip(op.getResults(), (*local)->getResults())) {
    Sharding sharding = cuts.ofResult(result.getResultNumber());
    part.setType(localType(tensorType(result), sharding));
    parts[result] = {{part, sharding}};
  }
  OpBuilder::InsertionGuard guard(builder);
  builder.setInsertionPoint(*local);
  offsetIndices(op, *local, cuts);
  return success();
}

LogicalResult Partitioner::visit(Operation &op) {
  builder.setLoc(op.getLoc());
  if (auto annotation = dyn_cast<ShardOp>(op)) {
    Sharding sharding = *Sharding::of(annotation);
    FailureOr<Value> local = partOf(annotation.getSrc(), sharding);
    if (succeeded(local))
      parts[annotation] = {{*local, sharding}};
    return local;
  }
  if (auto query = dyn_cast<GetShardingOp>(op)) {
    auto annotation = query.getSource().getDefiningOp<ShardOp>();
    if (!annotation)
      return query.emitOpError("asks about a tensor that has no annotation");
    clones.map(query, clones.lookup(annotation.getSharding()));
    return success();
  }
  if (isa<func::ReturnOp>(op))
    return clone(op, llvm::map_to_vector(op.getOperands(), [&](Value value) {
                   return tensorType(value) ? atBoundary(value) : Sharding();
                 }));
  // An op with no tensor operand is made whole, and cut where it is needed.
  if (std::optional<ShardingRule> rule = ShardingRule::of(&op))
    return visitByRule(op, std::move(*rule));
  FailureOr<Operation *> local = clone(op, {});
  if (succeeded(local))
    for (auto [result, whole] :
         llvm::zip(op.getResults(), (*local)->getResults()))
      if (tensorType(result))
        parts[result] = {{whole, replicated(result)}};
  return local;
}

LogicalResult Partitioner::run() {
  Block &global = function.front(),
        *local = builder.createBlock(&function.getBody(), function.end());
  for (Value argument : global.getArguments()) {
    Value part = local->addArgument(argument.getType(), argument.getLoc());
    clones.map(argument, part);
    if (RankedTensorType type = tensorType(argument)) {
      parts[argument] = {{part, atBoundary(argument)}};
      part.setType(localType(type, atBoundary(argument)));
    }
  }
  bool isDone =
      llvm::all_of(global, [&](Operation &op) { return succeeded(visit(op)); });
  Block *unwanted = isDone ? &global : local;
  unwanted->dropAllReferences();
  unwanted->erase();
  if (!isDone)
    return failure();
  function.setType(builder.getFunctionType(
      local->getArgumentTypes(), local->getTerminator()->getOperandTypes()));
  function.walk<mlir::WalkOrder::PostOrder, mlir::ReverseIterator>(
      [](Operation *op) {
        if (op->getNumResults() > 0 && mlir::isOpTriviallyDead(op))
          op->erase();
      });
  return success();
}

LogicalResult partition(func::FuncOp function) {
  FailureOr<GridOp> grid = findGrid(function);
  if (failed(grid) || !*grid)
    return grid;
  if (!function.getBody().hasOneBlock())
    return function.emitOpError("cannot be partitioned: it has several blocks");
  if (!function.symbolKnownUseEmpty(function->getParentOp()))
    return function.emitOpError(
        "cannot be partitioned: its callers would not match its new signature");
  auto outcome = function.walk([](Operation *op) -> mlir::WalkResult {
    return isPerDevice(op) ? op->emitOpError("runs on each device, but its "
                                             "function is not yet partitioned")
                           : success();
  });
  return outcome.wasInterrupted() ? failure()
                                  : Partitioner(function, *grid).run();
}

} // namespace lockstep::shard
