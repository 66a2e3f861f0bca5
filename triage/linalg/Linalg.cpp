// What triage needs to know about structured ops.

#include "dialects/linalg/NamedOpTable.h"
#include "dialects/linalg/Structured.h"
#include "triage/Edits.h"
#include "triage/Traits.h"

#include "mlir/Dialect/Func/IR/FuncOps.h"

namespace lockstep::linalg {

StringRef classify(Operation *op) {
  static constexpr std::array<StringRef, 6> families{
      "copy", "fill", "pointwise", "contraction", "convolution", "pooling"};
  if (auto named = dyn_cast<NamedOp>(op))
    return families[std::to_underlying(named.getRow().family)];
  return isa<StructuredOp>(op) ? op->getName().stripDialect() : "";
}

/// Rebuilds `op` without operand number `dropped`, which nothing uses.
static void dropOperand(GenericOp op, unsigned dropped) {
  SmallVector<Value> operands(op.getOperands()), results(op.getResults());
  SmallVector<AffineMap> maps = op.getMaps();
  size_t numInputs = op.getInputs().size();
  if (dropped >= numInputs) {
    op.getRegion().front().getTerminator()->eraseOperand(dropped - numInputs);
    if (!results.empty())
      results.erase(results.begin() + dropped - numInputs);
  } else {
    --numInputs;
  }
  operands.erase(operands.begin() + dropped);
  maps.erase(maps.begin() + dropped);
  op.getRegion().eraseArgument(dropped);

  OpBuilder builder(op);
  auto smaller = GenericOp::create(
      builder, op.getLoc(), ValueRange(operands).take_front(numInputs),
      ValueRange(operands).drop_front(numInputs), maps, op.getIterators());
  smaller.getRegion().takeBody(op.getRegion());
  smaller->setDiscardableAttrs(op->getDiscardableAttrDictionary());
  for (auto [before, after] : llvm::zip(results, smaller.getResults()))
    before.replaceAllUsesWith(after);
  op.erase();
}

/// Whether the operands and results of `op` can change their types with only
/// the function's signature to follow.
static bool isAlone(GenericOp op) {
  return isa<func::FuncOp>(op->getParentOp()) &&
         llvm::all_of(op.getOperands(),
                      [](Value operand) {
                        return isa<mlir::BlockArgument>(operand) &&
                               operand.hasOneUse();
                      }) &&
         llvm::all_of(op->getUsers(), llvm::IsaPred<func::ReturnOp>);
}

/// Keeps only the first turn of a loop, and drops the dimensions that only it
/// indexes.
static void dropLoop(GenericOp op, unsigned loop) {
  OpBuilder builder(op);
  SmallVector<Iterator> iterators = op.getIterators();
  SmallVector<AffineExpr> renamed;
  for (unsigned other : llvm::seq<unsigned>(iterators.size()))
    renamed.push_back(other == loop
                          ? builder.getAffineConstantExpr(0)
                          : builder.getAffineDimExpr(other - (other > loop)));
  iterators.erase(iterators.begin() + loop);

  SmallVector<AffineMap> maps = op.getMaps();
  for (auto [operand, map] : llvm::zip(op.getOperands(), maps)) {
    Ints shape;
    SmallVector<AffineExpr> indices;
    for (auto [index, size] : llvm::zip(map.getResults(), shapeOf(operand)))
      if (index != builder.getAffineDimExpr(loop)) {
        indices.push_back(index.replaceDims(renamed));
        shape.push_back(size);
      }
    map = AffineMap::get(iterators.size(), 0, indices, op.getContext());
    if (Type type = operand.getType(); isa<RankedTensorType>(type))
      operand.setType(cast<ShapedType>(type).clone(shape));
    else if (auto buffer = dyn_cast<MemRefType>(type))
      operand.setType(MemRefType::get(shape, buffer.getElementType()));
  }
  auto smaller = GenericOp::create(builder, op.getLoc(), op.getInputs(),
                                   op.getInits(), maps, iterators);
  smaller.getRegion().takeBody(op.getRegion());
  op->replaceAllUsesWith(smaller);
  op.erase();
}

/// Makes the function compute just one turn of the op's loops, on scalars.
static void keepOnlyBody(StructuredOp op) {
  Block &outer = *op->getBlock(), &body = op.getBody();
  for (Value argument : body.getArguments())
    argument.replaceAllUsesWith(
        outer.addArgument(argument.getType(), op.getLoc()));
  outer.getTerminator()->setOperands(body.getTerminator()->getOperands());
  body.getTerminator()->erase();
  outer.getOperations().splice(op->getIterator(), body.getOperations());
  op.erase();
}

void listEdits(Operation *operation, std::vector<Edit> &edits) {
  auto structured = dyn_cast<StructuredOp>(operation);
  if (!structured)
    return;
  bool knowsPosition =
      structured.getBody()
          .walk([](IndexOp) { return mlir::WalkResult::interrupt(); })
          .wasInterrupted();
  if (!knowsPosition && isa<func::FuncOp>(operation->getParentOp()) &&
      llvm::all_of(operation->getUsers(), llvm::IsaPred<func::ReturnOp>) &&
      operation->getParentRegion()->hasOneBlock())
    edits.emplace_back([=] { keepOnlyBody(structured); });

  auto op = dyn_cast<GenericOp>(operation);
  if (!op)
    return;
  for (OpOperand &operand : op->getOpOperands()) {
    unsigned number = operand.getOperandNumber();
    bool isNeeded =
        op.isDpsInit(&operand) &&
        (op.getInits().size() == 1 ||
         (op.getNumResults() > 0 && !op.getTiedOpResult(&operand).use_empty()));
    if (!isNeeded && !readsOperand(op, number) && canDropOperands(op, number))
      edits.emplace_back([=] { dropOperand(op, number); });
  }
  if (size_t count = op.getIterators().size();
      count > 1 && !knowsPosition && isAlone(op))
    for (unsigned loop : llvm::seq<unsigned>(count))
      edits.emplace_back([=] { dropLoop(op, loop); });
}

} // namespace lockstep::linalg
