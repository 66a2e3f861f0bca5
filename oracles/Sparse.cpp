#include "oracles/Sparse.h"

#include "reference/terms/Range.h"
#include "reference/terms/TermArena.h"

namespace lockstep {

static constexpr int64_t pointsPerDimension = 8, maxPoints = 1 << 12;

/// Whether some element may be at `position`.
static bool mayHit(const Sparse &elements, ArrayRef<int64_t> shape,
                   IndexRef position) {
  Ints low, high;
  for (auto [index, size] : llvm::zip(position, shape)) {
    low.push_back(std::max<int64_t>(rangeOf(index).low, 0));
    high.push_back(std::min(rangeOf(index).high, size - 1));
    if (low.back() > high.back())
      return false;
  }
  return std::any_of(elements.lower_bound(linearize(low, shape)),
                     elements.upper_bound(linearize(high, shape)),
                     [&](const Sparse::value_type &element) {
                       int64_t rest = element.first;
                       for (size_t d = shape.size(); d-- > 0; rest /= shape[d])
                         if (int64_t index = rest % shape[d];
                             index < low[d] || index > high[d])
                           return false;
                       return true;
                     });
}

Tensor toTensor(Sparse elements, IndexRef shape, Type elementType) {
  Scalar zero = Scalar::build(
      elementType, [](Sort sort, bool) { return Term::of(sort, 0); });
  TermArena &arena = TermArena::current();
  std::array unknowns{arena.declare("any"), arena.declare("any")};
  return {shape, elementType,
          [=, &arena, elements = std::move(elements),
           sizes = toInts(shape)](IndexRef position) {
            if (isConstant(position)) {
              auto found = elements.find(linearize(toInts(position), sizes));
              return found == elements.end() ? zero : found->second;
            }
            if (!mayHit(elements, sizes, position))
              return zero;
            return Scalar::build(elementType, [&](Sort sort, bool part) {
              return arena.read(unknowns[part], sort, position);
            });
          }};
}

Input thinned(Input input, ArrayRef<int64_t> coordinates) {
  for (Tensor &contents : input.arguments) {
    Ints shape = toInts(contents.shape()), counts;
    SmallVector<Ints> lattice;
    for (int64_t size : shape) {
      int64_t room =
          std::clamp<int64_t>(maxPoints / std::max<int64_t>(volume(counts), 1),
                              1, pointsPerDimension);
      Ints &points = lattice.emplace_back(llvm::make_filter_range(
          coordinates, [&](int64_t index) { return index < size; }));
      for (int64_t index = 0; index < size;
           index += std::max<int64_t>(size / room, 1))
        points.push_back(index);
      // Where a loop that stops short would show.
      if (size > 0)
        points.push_back(size - 1);
      llvm::sort(points);
      points.erase(llvm::unique(points), points.end());
      counts.push_back(std::ssize(points));
    }
    Sparse elements;
    forEachPosition(counts, [&](ArrayRef<int64_t> point) {
      Ints position;
      for (auto [points, index] : llvm::zip(lattice, point))
        position.push_back(points[index]);
      elements[linearize(position, shape)] = contents.at(toIndex(position));
    });
    contents =
        toTensor(std::move(elements), toIndex(shape), contents.elementType());
  }
  return input;
}

} // namespace lockstep
