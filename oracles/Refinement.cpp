#include "oracles/Refinement.h"

#include "support/Random.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "llvm/Support/SaveAndRestore.h"

#include <cmath>
#include <numeric>

namespace lockstep {

using Kind = Difference::Kind;

/// What one trial may spend on elements that are computed on demand.
static constexpr int64_t stepsPerOutput = 200'000;
static constexpr int64_t minElements = 4, maxElements = 1 << 16;
/// And on all outputs together, of which a grid has many.
static constexpr int64_t stepsPerTrial = 10 * stepsPerOutput,
                         elementsPerTrial = 4 * maxElements;

/// What the elements of one function may cost before a trial is cut short.
static constexpr int64_t maxDenseSteps = 1'000'000, maxSparseSteps = 8'000'000;

/// Whether a value of one type can stand for one of the other, as a buffer
/// stands for a tensor after bufferization.
static bool corresponds(Type before, Type after) {
  return isa<ShapedType>(before) == isa<ShapedType>(after) &&
         mlir::getElementTypeOrSelf(before) ==
             mlir::getElementTypeOrSelf(after);
}

static bool mayFreeZeros(Operation *function) {
  bool isFree = false;
  function->walk([&](Operation *op) {
    auto fastMath = dyn_cast<arith::ArithFastMathInterface>(op);
    auto flags = fastMath ? fastMath.getFastMathFlagsAttr() : nullptr;
    isFree |= isa<mlir::CallOpInterface>(op) ||
              (flags &&
               bitEnumContainsAny(flags.getValue(), arith::FastMathFlags::nsz));
  });
  return isFree;
}

Pair::Pair(Subject &source, Subject &target) : source(source), target(target) {
  auto takesSame = [](Type before, Type after) {
    return corresponds(before, after) && shapeOf(before) == shapeOf(after) &&
           (!isa<MemRefType>(before) || isa<MemRefType>(after));
  };
  if (!llvm::all_of_zip(source.inputTypes(), target.inputTypes(), takesSame) ||
      !llvm::all_of_zip(source.function.getResultTypes(),
                        target.function.getResultTypes(), corresponds))
    throw signatureChanged(source.function, target.function);
  target.observed = source.observed;
  targetOptions.forgivesHarmlessFaults = true;
  targetOptions.flipsFreeZeros = !mayFreeZeros(source.function);
}

void Pair::takeAlternatives(ArrayRef<const Reading *> readings) {
  sourceOptions.alternatives.assign(readings);
  targetOptions.alternatives =
      llvm::filter_to_vector<2>(readings, std::mem_fn(&Reading::changesValues));
}

static Kind compareParts(Term expected, Term actual) {
  if (expected == actual)
    return Kind::None;
  double reach = expected.slack() + actual.slack();
  bool isWithinReach =
      std::isinf(reach) ||
      (reach > 0 && std::abs(expected.toDouble() - actual.toDouble()) <= reach);
  if (!isWithinReach)
    return Kind::Value;
  return expected.isLoose() ? Kind::AllowedRounding : Kind::Rounding;
}

Kind compareElements(const Scalar &expected, const Scalar &actual) {
  if (expected.isUnreliable().isTrue())
    return Kind::None;
  if (actual.poison.isFalse())
    return std::max(compareParts(expected.value, actual.value),
                    compareParts(expected.imaginary, actual.imaginary));
  if (expected.poison.slack() + actual.poison.slack() == 0)
    return Kind::Poison;
  return expected.value.isLoose() ? Kind::AllowedRounding : Kind::Rounding;
}

/// The number of the element to visit in turn `turn`. All come up once; in a
/// large output the first and the last come first, and the rest are scattered.
static int64_t visitOrder(int64_t turn, int64_t count, uint64_t seed) {
  if (count <= maxElements / 16 || turn == 0)
    return turn;
  auto stride = static_cast<int64_t>(Random(seed).next() % (count - 1));
  while (std::gcd(stride, count - 1) != 1)
    ++stride;
  return count - 1 -
         static_cast<int64_t>(static_cast<__int128>(turn - 1) * stride %
                              (count - 1));
}

static int64_t stepsOf(const Trial &trial) {
  return trial.source.machine->steps + trial.target.machine->steps;
}

/// Where to start, so that trials which cannot afford all outputs take turns.
static unsigned firstOutput(const Trial &trial) {
  const auto &outputs = trial.source.outputs;
  int64_t count = 0;
  for (const Datum &output : outputs)
    count += std::min(volume(toInts(output.shape())), maxElements);
  return count > maxElements / 16 ? trial.input.seed % outputs.size() : 0;
}

/// Elements are computed as they are asked for, and one may take billions of
/// steps. This gives up long before.
static Scalar elementOf(const Run &run, unsigned output, IndexRef position) {
  RunOptions &options = run.machine->options;
  llvm::SaveAndRestore limit(
      options.maxSteps,
      run.machine->steps + (options.isSparse ? maxSparseSteps : maxDenseSteps));
  return run.outputs[output].at(position);
}

static Difference compareOutput(Trial &trial, unsigned output,
                                const Difference *focus, bool isOverspent) {
  IndexRef extents = trial.source.outputs[output].shape();
  if (extents != trial.target.outputs[output].shape())
    return {Kind::Shape, output};
  Ints shape = toInts(extents);
  int64_t count = volume(shape), start = stepsOf(trial);

  Difference worst;
  int64_t turn = 0;
  for (; turn < (focus ? std::min<int64_t>(count, 1) : count); ++turn) {
    // With a fault in hand, going on only tells how widespread it is.
    int64_t share = worst.isFault() && count > maxElements / 16 ? 256 : 1;
    if (isOverspent || (turn >= minElements / share &&
                        (stepsOf(trial) - start > stepsPerOutput / share ||
                         turn >= maxElements / share))) {
      trial.isSampled = true;
      break;
    }
    Ints position =
        focus ? focus->position
              : delinearize(visitOrder(turn, count, trial.input.seed), shape);
    Index index = toIndex(position);
    Difference here{Kind::None, output, position,
                    elementOf(trial.source, output, index),
                    elementOf(trial.target, output, index)};
    here.kind = compareElements(here.expected, here.actual);
    if (here.kind > worst.kind)
      worst = here;
    worst.numDiffering += here.kind == worst.kind;
  }
  worst.numCompared = turn;
  if (turn > 0)
    trial.compared.emplace_back(output, turn);
  return worst;
}

void Pair::compareOutputs(Trial &trial, const Difference *focus) {
  Difference &difference = trial.difference;
  for (const Difference &suspect :
       ArrayRef(suspects).take_front(focus ? 0 : suspects.size())) {
    IndexRef shape = trial.source.outputs[suspect.output].shape();
    if (volume(toInts(shape)) <= maxElements / 16 ||
        !contains(shape, toIndex(suspect.position)).isTrue())
      continue;
    if (Difference found =
            compareOutput(trial, suspect.output, &suspect, false);
        found.isFault()) {
      difference = std::move(found);
      trial.isSampled = true;
      return;
    }
  }
  size_t numOutputs = trial.source.outputs.size(), first = firstOutput(trial);
  int64_t budget = stepsOf(trial) + stepsPerTrial, numCompared = 0;
  for (size_t turn = 0; turn < numOutputs && !difference.isFault(); ++turn) {
    unsigned output = (first + turn) % numOutputs;
    if (focus && output != focus->output)
      continue;
    Difference found = compareOutput(trial, output, focus,
                                     stepsOf(trial) > budget ||
                                         numCompared > elementsPerTrial);
    numCompared += found.numCompared;
    if (found.kind > difference.kind)
      difference = std::move(found);
  }
}

Trial Pair::run(Input input, const Difference *focus) {
  isTooDeep = false;
  Trial trial{std::move(input)};
  trial.source = source.run(trial.input, sourceOptions);
  if (!trial.counts())
    return trial;
  // What is unspecified in one need not be the same in the other.
  trial.target =
      target.run({trial.input.arguments, ~trial.input.seed}, targetOptions);
  for (const Reading *reading : targetOptions.alternatives)
    if (reading->isAssumption &&
        trial.target.machine->consulted.contains(reading) &&
        !trial.source.machine->consulted.contains(reading))
      return trial;

  Difference &difference = trial.difference;
  try {
    if (trial.target.undefined)
      difference.kind = Kind::Undefined;
    else
      compareOutputs(trial, focus);
  } catch (Halt &halt) {
    isTooDeep = halt.cause == Halt::Cause::Limit;
    if (isTooDeep)
      halt.message =
          text("one element takes more than {0} steps",
               sourceOptions.isSparse ? maxSparseSteps : maxDenseSteps);
    throw;
  }
  if (difference.isFault() && (trial.source.machine->dependsOnRounding ||
                               trial.target.machine->dependsOnRounding))
    difference.kind = Kind::Rounding;
  return trial;
}

} // namespace lockstep
