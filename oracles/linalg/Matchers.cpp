// Our answers to the questions of compilers/worker/UpstreamMatchers.cpp.

#include "dialects/linalg/Matchers.h"
#include "dialects/linalg/Structured.h"
#include "oracles/Diff.h"

void lockstep::linalg::askMatchers(Operation *operation,
                                   MatcherAnswers &answers) {
  auto op = dyn_cast<StructuredOp>(operation);
  if (!op)
    return;
  answers.beginOp();
  answers.addLists("loop-ranges", staticLoopRanges(op));
  answers.addLists("droppable-operands",
                   llvm::filter_to_vector(llvm::seq(op->getNumOperands()),
                                          [&](unsigned operand) {
                                            return canDropOperands(op, operand);
                                          }));

  answers.add("contraction", isContraction(op));
  if (auto loops = inferContractionLoops(op))
    answers.addLists("contraction-loops", loops->batch, loops->m, loops->n,
                     loops->k);
  answers.add("convolution", matchConvolution(op).has_value());
  // Upstream gives no loops for a quantized one.
  if (auto loops = matchConvolution(op); loops && op.getNumDpsInputs() == 2)
    answers.addLists("convolution-loops", loops->batch, loops->outputImage,
                     loops->outputChannel, loops->filterLoop,
                     loops->inputChannel, loops->depth, loops->strides,
                     loops->dilations);

  if (isa<GenericOp>(operation)) {
    answers.add("copy", isCopy(op));
    answers.add("fill", matchFill(op) != nullptr);
    answers.add("broadcast", matchBroadcast(op));
    answers.add("transpose", matchTranspose(op));
    answers.add("unary", isSingleOpElementwise(op, 1));
    answers.add("binary", isSingleOpElementwise(op, 2));
  }
}
