#include "compilers/worker/MatcherAnswers.h"

#include "mlir/Dialect/Linalg/IR/Linalg.h"

using namespace mlir::linalg;

void lockstep::askUpstreamMatchers(mlir::Operation *operation,
                                   MatcherAnswers &answers) {
  auto op = dyn_cast<LinalgOp>(operation);
  if (!op)
    return;
  answers.beginOp();
  answers.addLists("loop-ranges", op.getStaticLoopRanges());
  Ints droppable;
  for (mlir::OpOperand &operand : op->getOpOperands())
    if (op.canOpOperandsBeDropped(&operand))
      droppable.push_back(operand.getOperandNumber());
  answers.addLists("droppable-operands", droppable);

  answers.add("contraction", isaContractionOpInterface(op));
  if (auto loops = inferContractionDims(op); succeeded(loops))
    answers.addLists("contraction-loops", loops->batch, loops->m, loops->n,
                     loops->k);
  answers.add("convolution", isaConvolutionOpInterface(op));
  if (auto loops = isaConvolutionOpInterface(op)
                       ? inferConvolutionDims(op)
                       : llvm::FailureOr<ConvolutionDimensions>();
      succeeded(loops))
    answers.addLists("convolution-loops", loops->batch, loops->outputImage,
                     loops->outputChannel, loops->filterLoop,
                     loops->inputChannel, loops->depth, loops->strides,
                     loops->dilations);

  if (auto generic = dyn_cast<GenericOp>(operation)) {
    answers.add("copy", isaCopyOpInterface(op));
    answers.add("fill", isaFillOpInterface(generic).has_value());
    answers.add("broadcast", isaBroadcastOpInterface(generic));
    answers.add("transpose", isaTransposeOpInterface(generic));
    answers.add("unary", isaElemwiseSingleUnaryOpInterface(generic));
    answers.add("binary", isaElemwiseSingleBinaryOpInterface(generic));
  }
}
