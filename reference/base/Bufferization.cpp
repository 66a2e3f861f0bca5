// The ops between tensors and buffers. A tensor is a value, so each of them
// copies.

#include "reference/Meanings.h"
#include "reference/base/Slices.h"

#include "mlir/Dialect/Bufferization/IR/Bufferization.h"

namespace lockstep {

namespace bufferization = mlir::bufferization;

static void allocateTensor(bufferization::AllocTensorOp op, Step &step) {
  step.yield(op.getCopy() ? step[op.getCopy()]
                          : step.machine.unspecified(
                                step.sizes(op.getType(), op.getDynamicSizes()),
                                op.getType().getElementType()));
}

/// For to_buffer and clone.
template <typename Op>
static void copyToBuffer(Op op, Step &step) {
  auto type = dyn_cast<MemRefType>(op.getType());
  if (!type)
    throw Halt(Halt::Cause::Unsupported, "unranked buffers are not supported",
               op);
  requireLive(step, step.operand(0));
  step.yield(step.machine.allocate(type, step.operand(0).frozen().tensor()));
}

static void toTensor(bufferization::ToTensorOp op, Step &step) {
  const MemRef &buffer = step.operand(0).memref();
  requireLive(step, buffer);
  step.yield(buffer.snapshot());
  // Bufferizing may then write there, so an input cannot rely on what is left.
  if (const RunOptions &options = step.machine.options;
      op.getWritable() && !options.forgivesHarmlessFaults &&
      !options.isShapesOnly)
    buffer.assign(
        step.machine.unspecified(buffer.sizes, buffer.buffer->elementType()),
        step.machine.guard());
}

static void materialize(bufferization::MaterializeInDestinationOp op,
                        Step &step) {
  const Datum &source = step[op.getSource()], &destination = step[op.getDest()];
  step.require(same(source.shape(), destination.shape()),
               "copies between different shapes");
  if (destination.isTensor())
    return step.yield(source);
  requireLive(step, destination);
  if (!step.machine.options.isShapesOnly)
    destination.memref().assign(source.tensor(), step.machine.guard());
}

void defineBufferization(Meanings &meanings) {
  meanings.define(allocateTensor);
  meanings.define(copyToBuffer<bufferization::ToBufferOp>);
  meanings.define(copyToBuffer<bufferization::CloneOp>);
  meanings.define(toTensor);
  meanings.define(materialize);
  meanings.define(+[](bufferization::DeallocTensorOp, Step &) {});
}

} // namespace lockstep
