#include "generators/xegpu/Spread.h"

namespace lockstep::xegpu {

/// Past this many elements, axes get no more than they must have.
static constexpr int64_t enoughElements = 48;

/// One of the divisors of `number` that `suits`, the largest first.
static int64_t drawDivisor(Tape &tape, int64_t number,
                           function_ref<bool(int64_t)> suits = {}) {
  Ints divisors;
  for (int64_t divisor = number; divisor > 0; --divisor)
    if (number % divisor == 0 && (!suits || suits(divisor)))
      divisors.push_back(divisor);
  return tape.pick(divisors);
}

/// Axes with counts and paces, and nothing else.
static Spread drawGrid(Tape &tape, const Style &style, size_t rank) {
  Spread spread{style};
  int64_t left = std::max<int64_t>(style.numSubgroups, 1);
  Ints paces = style.statesOrder ? tape.permutation(rank)
                                 : llvm::to_vector<6>(llvm::seq<int64_t>(rank));
  for (int64_t pace : paces) {
    int64_t count =
        spread.axes.size() + 1 == rank ? left : drawDivisor(tape, left);
    left /= count;
    spread.axes.push_back({.size = 1, .count = count, .pace = -pace});
  }
  return spread;
}

Spread Spread::draw(Tape &tape, const Style &style, size_t rank) {
  Spread spread = drawGrid(tape, style, rank);
  bool shares = tape.oneIn(4);
  for (Axis &axis : spread.axes) {
    bool isFull = volume(spread.shape()) > enoughElements / 4;
    axis.tile =
        isFull ? tape.between(1, 2) : tape.pick<int64_t>({2, 1, 4, 2, 3, 4});
    int64_t numTiles = shares ? drawDivisor(tape, axis.count) : axis.count;
    if (style.hasRounds && numTiles == axis.count &&
        (!shares || tape.oneIn(4)) &&
        volume(spread.shape()) * numTiles * axis.tile <= enoughElements)
      numTiles *= tape.pick<int64_t>({2, 1, 2, 3});
    // Upstream wants even a shared tile to be a multiple of the subgroups.
    if (numTiles < axis.count && !tape.oneIn(4))
      axis.tile = axis.count / numTiles * tape.between(1, 2);
    axis.size = axis.tile * numTiles;
    if (style.numSubgroups == 0)
      axis.tile = axis.size;
    axis.block = drawDivisor(tape, axis.tile);
  }
  return spread;
}

Spread Spread::redraw(Tape &tape) const {
  Spread other = drawGrid(tape, style, rank());
  for (auto [axis, size] : llvm::zip(other.axes, shape())) {
    axis.size = size;
    axis.tile = size / drawDivisor(tape, size, [&](int64_t numTiles) {
                  return axis.count % numTiles == 0 ||
                         (style.hasRounds && style.numSubgroups > 0 &&
                          numTiles % axis.count == 0);
                });
    axis.block = drawDivisor(tape, axis.tile);
  }
  return other;
}

SmallVector<Axis *, 4> Spread::kept() {
  SmallVector<Axis *, 4> found;
  for (Axis &axis : axes)
    if (!axis.slice)
      found.push_back(&axis);
  return found;
}

Ints Spread::shape() const {
  Ints sizes;
  for (const Axis &axis : axes)
    if (!axis.slice)
      sizes.push_back(axis.size);
  return sizes;
}

unsigned Spread::numSlices() const {
  return std::ranges::max(axes, {}, &Axis::slice).slice;
}

Spread Spread::without(ArrayRef<int64_t> dims) const {
  Spread sliced = *this;
  auto visible = sliced.kept();
  for (int64_t d : dims)
    visible[d]->slice = numSlices() + 1;
  return sliced;
}

bool Spread::isExclusive() const {
  return llvm::all_of(axes, [](const Axis &axis) {
    return axis.count == 1 ||
           (!axis.slice && axis.size >= axis.count * axis.tile);
  });
}

bool Spread::hasRounds() const {
  return llvm::any_of(axes, [](const Axis &axis) {
    return !axis.slice && axis.size > axis.count * axis.tile;
  });
}

bool Spread::isRegular() const {
  return llvm::all_of(axes, [&](const Axis &axis) {
    return axis.slice ||
           (axis.size % axis.count == 0 && axis.tile <= axis.size &&
            (axis.size >= axis.count * axis.tile || !hasRounds()));
  });
}

std::string Spread::str() const {
  SmallVector<std::string> fields;
  auto add = [&](StringRef name, auto entryOf) {
    fields.push_back(text("{0} = [{1}]", name,
                          joinInts(Ints(llvm::map_range(axes, entryOf)))));
  };
  if (style.numSubgroups > 0) {
    add("sg_layout", std::mem_fn(&Axis::count));
    if (!style.omitsTiles || llvm::any_of(axes, [](const Axis &axis) {
          return axis.slice || axis.size != axis.count * axis.tile;
        }))
      add("sg_data", std::mem_fn(&Axis::tile));
  }
  if (style.hasBlocks)
    add("inst_data",
        [](const Axis &axis) { return std::min(axis.block, axis.size); });
  Ints order = llvm::to_vector<6>(llvm::seq(std::ssize(axes)));
  std::ranges::sort(order, {}, [&](int64_t d) { return axes[d].pace; });
  if (style.numSubgroups > 0 &&
      (style.statesOrder || !llvm::is_sorted(llvm::reverse(order))))
    fields.push_back("order = [" + joinInts(order) + "]");

  std::string layout = "#xegpu.layout<" + llvm::join(fields, ", ") + ">";
  for (unsigned slice = 1; slice <= numSlices(); ++slice) {
    Ints dims;
    for (int64_t d = 0; const Axis &axis : axes) {
      if (axis.slice == slice)
        dims.push_back(d);
      d += axis.slice == 0 || axis.slice >= slice;
    }
    layout = text("#xegpu.slice<{0}, dims = [{1}]>", layout, joinInts(dims));
  }
  return layout;
}

} // namespace lockstep::xegpu
