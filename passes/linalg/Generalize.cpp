// The rewrites from a special op to a more general one.

#include "dialects/linalg/NamedOpTable.h"
#include "passes/linalg/Rewrites.h"

namespace lockstep::linalg {

void generalize(mlir::RewriterBase &rewriter, StructuredOp op) {
  if (isa<GenericOp>(*op))
    return;
  auto generic =
      GenericOp::create(rewriter, op.getLoc(), op.getDpsInputs(),
                        op.getDpsInits(), op.getMaps(), op.getIterators());
  generic.getRegion().takeBody(op->getRegion(0));
  rewriter.replaceOp(op, generic);
}

void categorize(mlir::RewriterBase &rewriter, NamedOp op) {
  if (op.getRow().family != Family::Pointwise || op.getRow().isCategory())
    return;
  NamedOpOptions options = op.getOptions();
  options.maps = op.getMaps();
  rewriter.replaceOp(
      op, cantFail(NamedOp::create(rewriter, op.getLoc(),
                                   *findNamedOp("linalg.elementwise"),
                                   op.getInputs(), op.getInits()[0], options)));
}

} // namespace lockstep::linalg
