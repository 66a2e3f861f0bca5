// pack, unpack and softmax.

#include "dialects/linalg/WholeOps.h"
#include "reference/Iterate.h"
#include "reference/Meanings.h"
#include "reference/base/Combine.h"
#include "reference/base/Slices.h"
#include "reference/terms/Functions.h"

#include <cmath>

namespace lockstep::linalg {

namespace {
/// How the positions of the plain and of the packed side correspond.
struct Packing {
  template <typename Op>
  Packing(Op op, Step &step, IndexRef plain, IndexRef packed)
      : order(op.getOuterDimsPerm()), dims(op.getInnerDimsPos()),
        tiles(step.indices(mlir::getMixedValues(
            op.getStaticInnerTiles(), op.getInnerTiles(), op.getContext()))) {
    if (order.empty())
      order = llvm::to_vector<6>(llvm::seq(std::ssize(plain)));
    Index counts(plain);
    for (auto [d, tile] : llvm::zip(dims, tiles)) {
      step.require(less(Term::index(0), tile),
                   "has a tile that is not positive");
      counts[d] = ceilDivide(counts[d], tile);
    }
    Term fits = same(packed.take_back(tiles.size()), tiles);
    // Whole tiles of padding break a rule, but do no harm.
    for (auto [size, d] : llvm::zip(packed, order))
      fits &= step.machine.options.forgivesHarmlessFaults
                  ? !less(size, counts[d])
                  : same(size, counts[d]);
    step.require(fits, "has a packed side of the wrong shape");
  }

  Index toPlain(IndexRef packed) const {
    Index plain(order.size());
    for (auto [index, d] : llvm::zip(packed, order))
      plain[d] = index;
    for (auto [d, tile, within] :
         llvm::zip(dims, tiles, packed.drop_front(order.size())))
      plain[d] = plain[d] * tile + within;
    return plain;
  }

  Index toPacked(IndexRef plain) const {
    Index outer(plain), inner;
    for (auto [d, tile] : llvm::zip(dims, tiles)) {
      inner.push_back(apply(Prim::URem, plain[d], tile));
      outer[d] = apply(Prim::UDiv, plain[d], tile);
    }
    Index packed(llvm::map_range(order, [&](int64_t d) { return outer[d]; }));
    packed.append(inner);
    return packed;
  }

  Ints order, dims;
  Index tiles;
};
} // namespace

static void pack(PackOp op, Step &step) {
  Tensor source = step[op.getSource()].tensor();
  IndexRef shape = step[op.getDest()].shape();
  Packing packing(op, step, source.shape(), shape);
  Scalar padding = op.getPaddingValue()
                       ? step[op.getPaddingValue()].scalar()
                       : Scalar::poisonOf(source.elementType());
  for (auto [d, tile] : llvm::zip(packing.dims, packing.tiles))
    if (!op.getPaddingValue() && !step.machine.options.forgivesHarmlessFaults)
      step.require(same(source.shape()[d] % tile, 0),
                   "has a tile that does not divide, and no padding value");
  step.yield(shape, [=](IndexRef position) {
    Index from = packing.toPlain(position);
    return either(
        contains(source.shape(), from), [&] { return source.at(from); },
        [&] { return padding; });
  });
}

static void unpack(UnpackOp op, Step &step) {
  Tensor source = step[op.getSource()].tensor();
  IndexRef shape = step[op.getDest()].shape();
  step.yield(shape, [=, packing = Packing(op, step, shape, source.shape())](
                        IndexRef position) {
    return source.at(packing.toPacked(position));
  });
}

/// `values` reduced along `dim` with `prim`, which leaves that with size 1.
static Tensor reduceAlong(Machine &machine, const Tensor &values, size_t dim,
                          Prim prim, double start) {
  Index shape(values.shape());
  Term extent = std::exchange(shape[dim], Term::index(1));
  return machine.defer(
      shape, values.elementType(), [=, &machine](IndexRef position) {
        return machine.reduced(
            iterate(machine, shape, position, extent,
                    {Term::real(sortOf(values.elementType()), start)},
                    [&](IndexRef row, IndexRef point,
                        ArrayRef<Datum> total) -> Data {
                      Index at(row);
                      at[dim] = point[0];
                      return {combine(prim, total[0].scalar(), values.at(at))};
                    })[0]
                .scalar());
      });
}

static void softmax(SoftmaxOp op, Step &step) {
  Machine &machine = step.machine;
  Tensor input = step[op.getInput()].frozen().tensor();
  const Datum &output = step[op.getOutput()];
  if (!isa<FloatType>(input.elementType()))
    throw Halt(Halt::Cause::BrokenRule, "needs floats", op);
  step.require(same(input.shape(), output.shape()),
               "has operands of different shapes");
  size_t dim = op.getDimension();
  // Each element together with that of its row.
  auto zipRows = [&](const Tensor &values, const Tensor &rows,
                     Term (*rule)(Term, Term)) {
    return machine.defer(
        input.shape(), input.elementType(), [=](IndexRef position) {
          Index row(position);
          row[dim] = Term::index(0);
          Scalar element = values.at(position), shared = rows.at(row);
          element.value = rule(element.value, shared.value);
          element.inherit(shared);
          return element;
        });
  };
  Tensor powers = zipRows(
      input, reduceAlong(machine, input, dim, Prim::FMaxNum, NAN),
      [](Term x, Term most) { return callLibrary("math.exp", x - most); });
  Tensor result =
      zipRows(powers, reduceAlong(machine, powers, dim, Prim::FAdd, 0),
              [](Term x, Term sum) { return x / sum; });
  if (output.isTensor())
    return step.yield(result);
  requireLive(step, output);
  if (!machine.options.isShapesOnly)
    output.memref().assign(result, machine.guard());
}

void defineWholeOps(Meanings &meanings) {
  meanings.define(pack);
  meanings.define(unpack);
  meanings.define(softmax);
}

} // namespace lockstep::linalg
