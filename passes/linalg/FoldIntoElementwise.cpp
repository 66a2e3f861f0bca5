#include "dialects/linalg/NamedOpTable.h"
#include "dialects/linalg/Structured.h"
#include "passes/linalg/Rewrites.h"

namespace lockstep::linalg {

/// Makes `op` read input number `input` from where its producer reads it.
static bool foldProducer(mlir::RewriterBase &rewriter, NamedOp op,
                         unsigned input) {
  auto producer = op.getOperand(input).getDefiningOp<StructuredOp>();
  if (!producer || !isa<TransposeOp, BroadcastOp>(*producer))
    return false;
  SmallVector<Value> operands(op.getOperands());
  SmallVector<AffineMap> maps = op.getMaps();
  operands[input] = producer->getOperand(0);
  maps[input] = producer.getMaps().front().compose(maps[input]);
  // A broadcast may be all that gives some loop its extent.
  if (errorToBool(checkIndexing(operands, maps, maps.back().getNumDims())))
    return false;

  rewriter.modifyOpInPlace(op, [&] {
    op->setOperand(input, operands[input]);
    op.setIndexingMapsAttr(rewriter.getAffineMapArrayAttr(maps));
  });
  if (producer->use_empty())
    rewriter.eraseOp(producer);
  return true;
}

void foldIntoElementwise(mlir::RewriterBase &rewriter, NamedOp op) {
  if (!op.getRow().has(NamedOpRow::KindAttribute))
    return;
  for (unsigned input = 0; input < op.getInputs().size();)
    if (!foldProducer(rewriter, op, input))
      ++input;
}

} // namespace lockstep::linalg
