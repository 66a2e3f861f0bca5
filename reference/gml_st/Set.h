#ifndef LOCKSTEP_REFERENCE_GML_ST_SET_H
#define LOCKSTEP_REFERENCE_GML_ST_SET_H

#include "reference/Meanings.h"

namespace lockstep::gml_st {

/// What a tile or a point holds: the positions offset + i * stride of a space,
/// for each i below size. A point has the size 1 in every dimension.
struct Set {
  /// All positions of `shape`.
  static Set space(IndexRef shape);
  static Set point(IndexRef position);

  /// An SSA value holds a set as a tuple of indices.
  static Set of(const Datum &datum);
  Datum pack() const;

  /// Whether, in each dimension, every position is below the extent. Offsets
  /// and strides are unsigned, and count only where some position needs them.
  Term liesWithin(IndexRef extents) const;
  /// Where the set's own position `local` is in the space.
  Index toSpace(IndexRef local) const;
  /// Whether the set has this position of the space, and where.
  std::pair<Term, Index> fromSpace(IndexRef position) const;

  Index offsets, sizes, strides;
};

/// The set that the op's operand `set` holds, which has to lie within `shape`.
Set requireWithin(Step &step, const Datum &set, IndexRef shape);

void defineSets(Meanings &meanings);
void defineParallel(Meanings &meanings);

} // namespace lockstep::gml_st

#endif // LOCKSTEP_REFERENCE_GML_ST_SET_H
