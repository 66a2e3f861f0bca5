#include "reference/base/Slices.h"

#include "reference/Patch.h"

namespace lockstep {

void requireLive(Step &step, const Datum &datum) {
  if (datum.isMemRef())
    step.require(!datum.memref().buffer->isFreed,
                 "uses a buffer that has been freed");
}

Scalar loadElement(Step &step, const Datum &from, IndexRef position) {
  requireLive(step, from);
  step.require(contains(from.shape(), position), "reads out of bounds");
  return from.at(position);
}

void storeElement(Step &step, const MemRef &to, IndexRef position,
                  const Scalar &element) {
  step.require(!to.buffer->isFreed, "writes to a buffer that has been freed");
  step.require(contains(to.sizes, position), "writes out of bounds");
  to.store(position, element, step.machine.guard());
}

void yieldDimension(Step &step) {
  Term dimension = step.index(step.op()->getOperand(1)), size = Term::index(0);
  IndexRef shape = step.operand(0).shape();
  step.require(below(dimension, Term::index(std::ssize(shape))),
               "asks for a dimension beyond the rank");
  for (int64_t d : llvm::seq(std::ssize(shape)))
    size = select(same(dimension, d), shape[d], size);
  step.yield(size);
}

Slice::Slice(Step &step, mlir::OffsetSizeAndStrideOpInterface op,
             IndexRef whole, llvm::SmallBitVector dropped)
    : offsets(step.indices(op.getMixedOffsets())),
      sizes(step.indices(op.getMixedSizes())),
      strides(step.indices(op.getMixedStrides())), dropped(std::move(dropped)) {
  Term isHarmless = Term::boolean(false);
  if (step.machine.options.forgivesHarmlessFaults)
    for (Term size : sizes)
      isHarmless |= same(size, 0);
  for (auto [offset, size, stride, extent] :
       llvm::zip(offsets, sizes, strides, whole)) {
    Term last = offset + (size - Term::index(1)) * stride;
    step.require(!less(size, 0), "has a negative size");
    step.require(isHarmless | same(size, 0) |
                     (below(offset, extent) & below(last, extent)),
                 "reaches out of bounds");
  }
}

Index Slice::kept(IndexRef values) const {
  Index result;
  for (auto [d, value] : llvm::enumerate(values))
    if (!dropped[d])
      result.push_back(value);
  return result;
}

Index Slice::toWhole(IndexRef position) const {
  Index result(offsets);
  for (auto [d, index] : llvm::enumerate(result))
    if (!dropped[d])
      index = index + position.consume_front() * strides[d];
  return result;
}

std::pair<Term, Index> Slice::fromWhole(IndexRef position) const {
  Term inside = Term::boolean(true);
  Index local;
  for (auto [index, offset, size, stride] :
       llvm::zip(position, offsets, sizes, strides)) {
    Term distance = index - offset;
    local.push_back(
        select(same(distance, 0), Term::index(0), distance / stride));
    if (stride == Term::index(1))
      local.back() = distance;
    inside &= same(local.back() * stride, distance) & below(local.back(), size);
  }
  return {inside, kept(local)};
}

Tensor Slice::insert(Step &step, const Tensor &whole,
                     const Tensor &part) const {
  step.require(same(shape(), part.shape()), "inserts a tensor of another size");
  if (isPatch(step.machine, part.shape(), whole.shape()) &&
      isConstant(offsets) && isConstant(strides) &&
      shape() == Index(part.shape()))
    return patch(step.machine, whole, part,
                 [&](IndexRef position) { return toWhole(position); });
  return step.machine.tabulate(whole.shape(), whole.elementType(),
                               [=, *this](IndexRef position) {
                                 auto [inside, local] = fromWhole(position);
                                 return either(
                                     inside, [&] { return part.at(local); },
                                     [&] { return whole.at(position); });
                               });
}

Scalar overwrite(Term hasWritten, function_ref<Scalar()> written,
                 Scalar given) {
  if (hasWritten.isFalse())
    return given;
  Scalar other = written();
  given.poison |= hasWritten & (other.poison | !isSameNumber(given, other));
  given.unspecified |= hasWritten & other.unspecified;
  return given;
}

Scalar either(Term condition, function_ref<Scalar()> inside,
              function_ref<Scalar()> outside) {
  if (condition.isConstant())
    return condition.isTrue() ? inside() : outside();
  return select(condition, inside(), outside());
}

static Scalar concatenated(ArrayRef<Datum> pieces, size_t axis,
                           Index position) {
  if (pieces.size() == 1)
    return pieces[0].at(position);
  Term size = pieces[0].shape()[axis];
  return either(
      below(position[axis], size), [&] { return pieces[0].at(position); },
      [&] {
        Index rest = position;
        rest[axis] = rest[axis] - size;
        return concatenated(pieces.drop_front(), axis, rest);
      });
}

Tensor concatenate(Step &step, ArrayRef<Datum> pieces, size_t axis) {
  Index shape(pieces[0].shape());
  Term total = Term::index(0);
  for (const Datum &piece : pieces) {
    shape[axis] = piece.shape()[axis];
    step.require(same(shape, piece.shape()),
                 "joins tensors of different sizes");
    total = total + shape[axis];
    step.require(!less(total, 0), "has a size that overflows");
  }
  shape[axis] = total;
  return step.machine.tabulate(
      shape, pieces[0].tensor().elementType(),
      [axis, pieces = Data(pieces)](IndexRef position) {
        return concatenated(pieces, axis, Index(position));
      });
}

Index collapsedShape(IndexRef expanded,
                     ArrayRef<mlir::ReassociationIndices> groups) {
  return Index(llvm::map_range(groups, [&](ArrayRef<int64_t> group) {
    return volume(groupOf(expanded, group));
  }));
}

} // namespace lockstep
