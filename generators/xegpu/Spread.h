// A vector's shape together with a layout that fits it, and the ways to derive
// an operand's from its result's.

#ifndef LOCKSTEP_GENERATORS_XEGPU_SPREAD_H
#define LOCKSTEP_GENERATORS_XEGPU_SPREAD_H

#include "generators/Tape.h"

namespace lockstep::xegpu {

/// One dimension of a root layout.
struct Axis {
  int64_t size, count, tile, block;
  /// Its place in `order`: lower is faster.
  int64_t pace;
  /// Which slice hides it, counted from the innermost. 0 if none does.
  unsigned slice = 0;

  bool operator==(const Axis &) const = default;
};

/// What all layouts of one part of a kernel have in common.
struct Style {
  /// 0 for code that is for one subgroup already.
  int64_t numSubgroups;
  bool hasRounds, hasBlocks, statesOrder, omitsTiles;

  bool operator==(const Style &) const = default;
};

struct Spread {
  static Spread draw(Tape &tape, const Style &style, size_t rank);
  /// Another layout, with no slice, for the same shape.
  Spread redraw(Tape &tape) const;

  /// The axes that the vector has.
  SmallVector<Axis *, 4> kept();
  Ints shape() const;
  size_t rank() const { return shape().size(); }
  unsigned numSlices() const;
  /// A slice without these dimensions of the vector.
  Spread without(ArrayRef<int64_t> dims) const;

  /// Whether no two subgroups hold one element.
  bool isExclusive() const;
  /// Whether the vector has rounds, so that a subgroup holds several tiles.
  bool hasRounds() const;
  /// Whether upstream 22 takes it to divide the vector. That wants rounds and
  /// sharing not to be mixed.
  bool isRegular() const;
  bool suitsDescriptor() const { return numSlices() == 0 && isRegular(); }

  std::string str() const;
  bool operator==(const Spread &) const = default;

  Style style;
  SmallVector<Axis, 4> axes;
};

} // namespace lockstep::xegpu

#endif // LOCKSTEP_GENERATORS_XEGPU_SPREAD_H
