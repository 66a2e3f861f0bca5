// gml_st.parallel. A result is its destination, overlaid with what each
// iteration yields. Iterations have no order, so an element to which two of
// them give different values is poison.

#include "dialects/gml_st/GmlSt.h"
#include "reference/base/Slices.h"
#include "reference/gml_st/Set.h"

namespace lockstep::gml_st {

/// A part up to this size is filed under each of its positions.
static constexpr int64_t maxFiledElements = 64;

namespace {
class Overlay {
public:
  explicit Overlay(Tensor dest) : dest(std::move(dest)) {}

  void add(const Set &set, const Datum &contents);
  Scalar at(IndexRef position, Machine &machine) const;

  Tensor dest;

private:
  std::vector<std::pair<Set, Datum>> parts;
  /// The numbers of the small parts by row-major position, and of the others.
  DenseMap<int64_t, SmallVector<size_t, 1>> filed;
  SmallVector<size_t> unfiled;
};
} // namespace

void Overlay::add(const Set &set, const Datum &contents) {
  if (llvm::all_of(std::array<IndexRef, 4>{set.offsets, set.sizes, set.strides,
                                           dest.shape()},
                   isConstant) &&
      volume(toInts(set.sizes)) <= maxFiledElements)
    forEachIndex(set.sizes, [&](IndexRef local) {
      filed[linearize(set.toSpace(local), dest.shape()).toInt()].push_back(
          parts.size());
    });
  else
    unfiled.push_back(parts.size());
  parts.emplace_back(set, contents);
}

Scalar Overlay::at(IndexRef position, Machine &machine) const {
  SmallVector<size_t> candidates = unfiled;
  if (Term key = linearize(position, dest.shape()); key.isConstant())
    llvm::append_range(candidates, filed.lookup(key.toInt()));
  else
    candidates = llvm::to_vector(llvm::seq(parts.size()));
  machine.spend(std::ssize(candidates));

  Scalar element = Scalar::poisonOf(dest.elementType());
  Term isWritten;
  for (size_t number : candidates) {
    const auto &[set, contents] = parts[number];
    auto [isInside, local] = set.fromSpace(position);
    if (isInside.isFalse())
      continue;
    Scalar given = contents.at(local);
    if (!isWritten.isFalse()) {
      given.poison |=
          isWritten & (element.poison | !same(given.value, element.value) |
                       !same(given.imaginary, element.imaginary));
      given.unspecified |= isWritten & element.unspecified;
    }
    element = select(isInside, given, element);
    isWritten |= isInside;
  }
  return either(
      isWritten, [&] { return element; }, [&] { return dest.at(position); });
}

static void parallel(ParallelOp op, Step &step) {
  Set loops{step.indices(ValueRange(op.getLowerBounds())),
            {},
            step.indices(ValueRange(op.getSteps()))};
  for (auto [lower, upper, stride] :
       llvm::zip(loops.offsets, step.indices(ValueRange(op.getUpperBounds())),
                 loops.strides)) {
    step.require(less(stride.like(0), stride),
                 "has a step that is not positive");
    Term one = Term::index(1);
    loops.sizes.push_back(select(
        less(lower, upper),
        apply(Prim::UDiv, upper - lower - one, stride) + one, Term::index(0)));
  }
  SmallVector<Overlay, 1> results;
  for (const Datum &dest : step[op.getDests()])
    results.emplace_back(dest.tensor());

  Closure body = step.region();
  auto runIteration = [&](IndexRef iteration) {
    Index variables = loops.toSpace(iteration);
    // The sources, the destinations and the sets.
    Data yielded = body(Data(variables.begin(), variables.end()));
    for (auto [i, result] : llvm::enumerate(results)) {
      Set set = requireWithin(step, yielded[2 * results.size() + i],
                              result.dest.shape());
      if (yielded[i].isTensor())
        step.require(same(yielded[i].shape(), set.sizes),
                     "yields a tensor of another size than its tile");
      for (auto [size, stride] : llvm::zip(set.sizes, set.strides))
        step.require(less(size, 2) | !same(stride, 0),
                     "yields into a tile that repeats a position");
      result.add(set, yielded[i]);
    }
  };
  if (isConstant(loops.sizes) || !step.machine.options.isShapesOnly) {
    step.machine.spend(volume(toInts(loops.sizes, "a loop's trip count")));
    forEachIndex(loops.sizes, runIteration);
  }
  for (const Overlay &result : results)
    step.yield(result.dest.shape(),
               [overlay = std::make_shared<Overlay>(result),
                &machine = step.machine](IndexRef position) {
                 return overlay->at(position, machine);
               });
}

void defineParallel(Meanings &meanings) { meanings.define(parallel); }

} // namespace lockstep::gml_st
