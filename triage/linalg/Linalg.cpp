// What triage needs to know about structured ops.

#include "dialects/linalg/NamedOpTable.h"
#include "dialects/linalg/Structured.h"
#include "triage/Cause.h"
#include "triage/Edits.h"

namespace lockstep::linalg {

StringRef classify(Operation *op) {
  static constexpr std::array<StringRef, 6> families{
      "copy", "fill", "pointwise", "contraction", "convolution", "pooling"};
  if (auto named = dyn_cast<NamedOp>(op))
    return families[static_cast<int>(named.getRow().family)];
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
  for (auto [before, after] : llvm::zip(results, smaller.getResults()))
    before.replaceAllUsesWith(after);
  op.erase();
}

void listEdits(Operation *operation, std::vector<Edit> &edits) {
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
}

} // namespace lockstep::linalg
