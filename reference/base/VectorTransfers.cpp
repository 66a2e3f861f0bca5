// The ops that move vectors to and from tensors and buffers.

#include "reference/Meanings.h"
#include "reference/base/Slices.h"

#include "mlir/Dialect/Vector/IR/VectorOps.h"

namespace lockstep {

namespace vector = mlir::vector;

namespace {
/// Where each element of a vector lies in its array.
struct Transfer {
  Transfer(Step &step, mlir::VectorTransferOpInterface op);

  /// Whether the element at `position` is moved, and where it lies.
  std::pair<Term, Index> locate(IndexRef position) const;

  Step &step;
  mlir::VectorTransferOpInterface op;
  Index shape, origin;
  IndexRef extents;
  /// From a position in the vector to one in the mask.
  AffineMap toMask;
  std::optional<Tensor> mask;
};
} // namespace

Transfer::Transfer(Step &step, mlir::VectorTransferOpInterface op)
    : step(step), op(op), shape(toIndex(op.getVectorType().getShape())),
      origin(step.indices(ValueRange(op.getIndices()))),
      extents(step[op.getBase()].shape()),
      toMask(mlir::inversePermutation(
          mlir::compressUnusedDims(op.getPermutationMap()))),
      mask(op.getMask() ? step[op.getMask()].tensor() : step.mask()) {
  if (op.getShapedType().getElementType() !=
      op.getVectorType().getElementType())
    throw Halt(Halt::Cause::Unsupported,
               "a transfer that changes the element type is not supported", op);
  requireLive(step, step[op.getBase()]);
}

std::pair<Term, Index> Transfer::locate(IndexRef position) const {
  auto transfer = op;
  Term isMoved = Term::boolean(true);
  if (mask) {
    Index inMask =
        toMask.getNumResults() > 0 ? evaluate(toMask, position) : Index();
    inMask.resize(mask->shape().size(), Term::index(0));
    isMoved = step.machine.rely(mask->at(inMask), transfer);
  }
  Index place = origin;
  for (auto [d, expr] :
       llvm::enumerate(transfer.getPermutationMap().getResults()))
    if (auto dim = dyn_cast<mlir::AffineDimExpr>(expr)) {
      Term &index = place[dim.getPosition()];
      index = index + position[d];
      if (!transfer.isDimInBounds(d))
        isMoved &= less(index, extents[dim.getPosition()]);
    }
  step.require(!isMoved | contains(extents, place), "reaches out of bounds");
  return {isMoved, place};
}

/// Sets the result now, as memory may change later.
static void yieldListed(Step &step, const Tensor::Rule &rule) {
  auto type = cast<mlir::VectorType>(step.op()->getResult(0).getType());
  Index shape = toIndex(type.getShape());
  step.machine.spend(type.getNumElements());
  step.yield(Tensor(shape, type.getElementType(),
                    Tensor(shape, type.getElementType(), rule).elements()));
}

static void read(vector::TransferReadOp op, Step &step) {
  Transfer transfer(step, op);
  const Datum &array = step[op.getBase()];
  yieldListed(step, [&](IndexRef position) {
    auto [isMoved, place] = transfer.locate(position);
    return either(
        isMoved, [&] { return array.at(place); },
        [&] { return step[op.getPadding()].scalar(); });
  });
}

static void write(vector::TransferWriteOp op, Step &step) {
  Transfer transfer(step, op);
  const Datum &array = step[op.getBase()], &value = step.operand(0);
  MemRef target =
      array.isMemRef() ? array.memref() : MemRef::allocate(array.tensor());
  Term guard = array.isMemRef() ? step.machine.guard() : Term::boolean(true);
  step.machine.spend(op.getVectorType().getNumElements());
  forEachIndex(transfer.shape, [&](IndexRef position) {
    auto [isMoved, place] = transfer.locate(position);
    if (!isMoved.isFalse() && !step.machine.options.isShapesOnly)
      target.store(place, value.at(position), guard & isMoved);
  });
  if (array.isTensor())
    step.yield(target.snapshot());
}

/// For vector.load and vector.store, whose vector covers the last dimensions.
template <typename Op>
static Index placeOf(Op op, Step &step, IndexRef position) {
  Index place = step.indices(ValueRange(op.getIndices()));
  for (auto [index, more] :
       llvm::zip(llvm::reverse(place), llvm::reverse(position)))
    index = index + more;
  return place;
}

/// What happens out of bounds is for the machine to define, so an input cannot
/// count on anything.
static void loadVector(vector::LoadOp op, Step &step) {
  const Datum &array = step[op.getBase()];
  requireLive(step, array);
  Tensor outside = step.machine.unspecified(toIndex(op.getType().getShape()),
                                            op.getType().getElementType());
  yieldListed(step, [&](IndexRef position) {
    Index place = placeOf(op, step, position);
    Term isInside = contains(array.shape(), place);
    if (!step.machine.options.forgivesHarmlessFaults)
      step.require(isInside, "reads out of bounds");
    return either(
        isInside, [&] { return array.at(place); },
        [&] { return outside.at(position); });
  });
}

static void storeVector(vector::StoreOp op, Step &step) {
  const Datum &value = step[op.getValueToStore()];
  forEachIndex(value.shape(), [&](IndexRef position) {
    storeElement(step, step[op.getBase()].memref(), placeOf(op, step, position),
                 value.at(position));
  });
}

void defineVectorTransfers(Meanings &meanings) {
  meanings.define(read);
  meanings.define(write);
  meanings.define(loadVector);
  meanings.define(storeVector);
}

} // namespace lockstep
