#include "dialects/thlo/Thlo.h"
#include "reference/base/Slices.h"
#include "reference/gml_st/Set.h"

#include "llvm/ADT/SetOperations.h"

namespace lockstep::thlo {

static constexpr Reading indicesInRange{
    "an index of a gather or a scatter that is out of range is undefined "
    "behaviour"};

static Term overlap(const MemRef &a, const MemRef &b) {
  auto addressesOf = [](const MemRef &view) {
    DenseSet<int64_t> addresses;
    forEachIndex(view.sizes, [&](IndexRef position) {
      addresses.insert(toInt(view.addressOf(position), "an address"));
    });
    return addresses;
  };
  return Term::boolean(a.buffer == b.buffer &&
                       llvm::set_intersects(addressesOf(a), addressesOf(b)));
}

/// What the operands hold now, as tensors. The init is the last.
static Data readOperands(Step &step) {
  Data operands = step[step.op()->getOperands()];
  const Datum init = operands.back();
  for (Datum &operand : operands) {
    requireLive(step, operand);
    if (init.isMemRef() && &operand != &operands.back() &&
        !step.machine.options.isShapesOnly)
      step.require(!overlap(operand.memref(), init.memref()),
                   "writes to a buffer that overlaps an input");
    operand = operand.frozen();
  }
  return operands;
}

/// Makes the result, or on buffers the init, what `rule` gives.
static void finish(Step &step, Tensor::Rule rule, bool isTotal = true) {
  Value init = step.op()->getOperands().back();
  Tensor result = step.machine.tabulate(step[init].shape(),
                                        mlir::getElementTypeOrSelf(init),
                                        std::move(rule), isTotal);
  if (step[init].isTensor())
    step.yield(result);
  else if (!step.machine.options.isShapesOnly)
    step[init].memref().assign(result, step.machine.guard());
}

static void concatenate(ConcatenateOp op, Step &step) {
  Data inputs = readOperands(step);
  Datum init = inputs.pop_back_val();
  Tensor joined = lockstep::concatenate(step, inputs, op.getDimension());
  step.require(same(joined.shape(), init.shape()),
               "has inputs that do not add up to its init");
  finish(step, [=](IndexRef position) { return joined.at(position); });
}

static void broadcast(BroadcastOp op, Step &step) {
  Data operands = readOperands(step);
  const Datum &input = operands[0];
  ArrayRef<int64_t> dims = op.getBroadcastDimensions();
  for (auto [j, size] : llvm::enumerate(input.shape())) {
    Term expands = same(size, 1),
         stays = same(size, operands[1].shape()[dims[j]]);
    step.require(isHinted(op.getKnownExpandingDimensions(), j) ? expands
                 : isHinted(op.getKnownNonexpandingDimensions(), j)
                     ? stays
                     : expands | stays,
                 "has an input whose size cannot be broadcast");
  }
  finish(step, [=](IndexRef position) {
    Index source;
    for (auto [size, d] : llvm::zip(input.shape(), dims))
      source.push_back(select(same(size, 1), Term::index(0), position[d]));
    return input.at(source);
  });
}

static void transpose(TransposeOp op, Step &step) {
  Data operands = readOperands(step);
  const Datum &input = operands[0];
  ArrayRef<int64_t> permutation = op.getPermutation();
  for (auto [size, d] : llvm::zip(operands[1].shape(), permutation))
    step.require(same(size, input.shape()[d]),
                 "has operands whose sizes disagree");
  finish(step, [=](IndexRef position) {
    Index source(position.size());
    for (auto [index, d] : llvm::zip(position, permutation))
      source[d] = index;
    return input.at(source);
  });
}

namespace {
/// The indices of a gather or a scatter, which hold a position in `table` for
/// each position in `list`.
class Coordinates {
public:
  Coordinates(Step &step, const Datum &indices, IndexRef list, IndexRef table)
      : machine(step.machine), op(step.op()), indices(indices), table(table) {
    Index wanted(list);
    wanted.push_back(Term::index(std::ssize(table)));
    step.require(same(indices.shape(), wanted),
                 "has indices whose sizes do not fit its other operands");
  }

  Index at(IndexRef position) const {
    Index found, place(position);
    place.emplace_back();
    for (int64_t d : llvm::seq(std::ssize(table))) {
      place.back() = Term::index(d);
      found.push_back(resize(machine.rely(indices.at(place), op), Sort::index(),
                             Prim::SExt));
    }
    if (machine.takesAlternative(indicesInRange))
      machine.require(contains(table, found), op, "has an index out of range");
    return found;
  }

private:
  Machine &machine;
  Operation *op;
  Datum indices;
  Index table;
};
} // namespace

/// A coordinate out of range is clamped.
static void gather(GatherOp, Step &step) {
  Data operands = readOperands(step);
  const Datum &input = operands[0];
  IndexRef shape = operands[2].shape();
  Coordinates coordinates(step, operands[1], shape, input.shape());
  step.require(same(volume(shape), 0) | !same(volume(input.shape()), 0),
               "reads from an input with no elements");
  finish(
      step,
      [=](IndexRef position) {
        Index source = coordinates.at(position);
        for (auto [index, size] : llvm::zip(source, input.shape()))
          index =
              apply(Prim::SMax, apply(Prim::SMin, index, size - size.like(1)),
                    size.like(0));
        return input.at(source);
      },
      /*isTotal=*/false);
}

/// An update whose position is out of range is left out.
static void scatter(ScatterOp, Step &step) {
  Data operands = readOperands(step);
  const Datum &updates = operands[1], &init = operands[2];
  Coordinates coordinates(step, operands[0], updates.shape(), init.shape());
  MemRef sums = MemRef::allocate(init.tensor());
  Machine &machine = step.machine;
  if (!machine.options.isShapesOnly) {
    machine.spend(volume(toInts(updates.shape())));
    forEachIndex(updates.shape(), [&](IndexRef position) {
      Index target = coordinates.at(position);
      Term isInside = contains(init.shape(), target);
      if (isInside.isFalse())
        return;
      Scalar sum = sums.load(target), update = updates.at(position);
      sum.value = sum.value + update.value;
      if (sum.isComplex())
        sum.imaginary = sum.imaginary + update.imaginary;
      sum.inherit(update);
      sums.store(target, sum, isInside);
    });
  }
  finish(step, [sums, &machine](IndexRef position) {
    return machine.reduced(sums.load(position));
  });
}

} // namespace lockstep::thlo

void lockstep::defineThlo(Meanings &meanings) {
  meanings.define(thlo::concatenate);
  meanings.define(thlo::broadcast);
  meanings.define(thlo::transpose);
  meanings.define(thlo::gather);
  meanings.define(thlo::scatter);
  gml_st::defineSets(meanings);
  gml_st::defineParallel(meanings);
}
