// Sets, and the ops that make and use them.

#include "reference/gml_st/Set.h"

#include "dialects/gml_st/GmlSt.h"

namespace lockstep::gml_st {

Set Set::space(IndexRef shape) {
  return {Index(shape.size(), Term::index(0)), Index(shape),
          Index(shape.size(), Term::index(1))};
}

Set Set::point(IndexRef position) {
  Index ones(position.size(), Term::index(1));
  return {Index(position), ones, ones};
}

Set Set::of(const Datum &datum) {
  Set set;
  for (ArrayRef<Datum> parts = datum.parts(); !parts.empty();)
    for (Index *list : {&set.offsets, &set.sizes, &set.strides})
      list->push_back(parts.consume_front().scalar().value);
  return set;
}

Datum Set::pack() const {
  SmallVector<Datum, 9> parts;
  for (auto [offset, size, stride] : llvm::zip(offsets, sizes, strides))
    llvm::append_values(parts, offset, size, stride);
  return Datum::tuple(parts);
}

Term Set::liesWithin(IndexRef extents) const {
  Term fits = Term::boolean(extents.size() == sizes.size()),
       one = Term::index(1);
  for (auto [offset, size, stride, extent] :
       llvm::zip(offsets, sizes, strides, extents)) {
    // The last position, offset + (size - 1) * stride, could wrap around.
    Term room = extent - one - offset;
    Term lastFits = size == one ? Term::boolean(true)
                    : stride == one
                        ? !below(room, size - one)
                        : !below(apply(Prim::UDiv, room, size - one), stride);
    fits &= same(size, 0) | (below(offset, extent) & lastFits);
  }
  return fits;
}

Index Set::toSpace(IndexRef local) const {
  Index position;
  for (auto [offset, index, stride] : llvm::zip(offsets, local, strides))
    position.push_back(offset + index * stride);
  return position;
}

std::pair<Term, Index> Set::fromSpace(IndexRef position) const {
  Index local;
  for (auto [index, offset, stride] : llvm::zip(position, offsets, strides))
    local.push_back(select(same(stride, 0), Term::index(0),
                           apply(Prim::UDiv, index - offset, stride)));
  return {contains(sizes, local) & same(toSpace(local), position), local};
}

Set requireWithin(Step &step, const Datum &set, IndexRef shape) {
  Set held = Set::of(set);
  step.require(held.liesWithin(shape), "uses a set that is out of bounds");
  return held;
}

static Index requireSizes(Step &step, ArrayRef<OpFoldResult> given) {
  Index sizes = step.indices(given);
  for (Term size : sizes)
    step.require(!less(size, 0), "has a negative size");
  return sizes;
}

/// Yields `inner`, whose positions are the superset's own, in those of the
/// space.
static void yieldSubset(Step &step, const Set &inner) {
  Set outer = Set::of(step.operand(0));
  step.require(inner.liesWithin(outer.sizes), "reaches beyond its superset");
  Set result{outer.toSpace(inner.offsets), inner.sizes};
  for (auto [a, b] : llvm::zip(outer.strides, inner.strides))
    result.strides.push_back(a * b);
  step.yield(result.pack());
}

static void space(SpaceOp op, Step &step) {
  step.yield(Set::space(requireSizes(step, op.getMixedSizes())).pack());
}

static void tile(TileOp op, Step &step) {
  yieldSubset(step, {step.indices(op.getMixedOffsets()),
                     requireSizes(step, op.getMixedSizes()),
                     step.indices(op.getMixedStrides())});
}

static void point(PointOp op, Step &step) {
  yieldSubset(step, Set::point(step.indices(op.getMixedOffsets())));
}

template <typename Op>
static void pick(Op op, Step &step) {
  Set source = Set::of(step[op.getSource()]), result;
  for (int64_t d : op.getDims()) {
    // A point's type does not give its rank.
    bool exists = d < std::ssize(source.sizes);
    step.require(Term::boolean(exists), "lists a dimension beyond the rank");
    result.offsets.push_back(exists ? source.offsets[d] : Term::index(0));
    result.sizes.push_back(exists ? source.sizes[d] : Term::index(1));
    result.strides.push_back(exists ? source.strides[d] : Term::index(1));
  }
  if (isa<TransposeDimsOp>(*op))
    step.require(Term::boolean(result.sizes.size() == source.sizes.size()),
                 "does not list every dimension");
  step.yield(result.pack());
}

template <typename Op, Index Set::*List>
static void query(Op op, Step &step) {
  Index entries = Set::of(step[op.getSet()]).*List;
  Term dimension = step.index(op.getDim()), found = Term::index(0);
  step.require(below(dimension, Term::index(std::ssize(entries))),
               "asks for a dimension beyond the rank");
  for (int64_t d : llvm::seq(std::ssize(entries)))
    found = select(same(dimension, d), entries[d], found);
  step.yield(found);
}

static void materialize(MaterializeOp op, Step &step) {
  Tensor source = step[op.getSource()].tensor();
  Set set = requireWithin(step, step[op.getSet()], source.shape());
  if (isa<PointType>(op.getSet().getType()))
    return step.yield(source.at(set.offsets));
  step.yield(set.sizes,
             [=](IndexRef local) { return source.at(set.toSpace(local)); });
}

void defineSets(Meanings &meanings) {
  meanings.define(space);
  meanings.define(tile);
  meanings.define(point);
  meanings.define(pick<DropDimsOp>);
  meanings.define(pick<TransposeDimsOp>);
  meanings.define(query<OffsetOp, &Set::offsets>);
  meanings.define(query<SizeOp, &Set::sizes>);
  meanings.define(query<StrideOp, &Set::strides>);
  meanings.define(materialize);
}

} // namespace lockstep::gml_st
