// Splitting the range of a counter, so that in each part a term is simpler.

#ifndef LOCKSTEP_ORACLES_ANYSIZE_CASES_H
#define LOCKSTEP_ORACLES_ANYSIZE_CASES_H

#include "oracles/Normalizer.h"
#include "reference/Index.h"
#include "reference/terms/Loop.h"

namespace lockstep {

/// A part of the box that some counters span.
struct Case {
  /// The counters that span the part.
  Index counters;
  /// The old counters in terms of the new.
  Bindings bindings;
};

/// Which comparisons are worth a split.
enum class Splitting : bool { OnOneCounter, OnAny };

/// Cases that hold each point of `counters` exactly once, or none if no split
/// helps the normal `term`. `i < 5` cuts the range of `i` at 5, and `i / 8`
/// turns `i` into two digits. New tags are not among `taken`.
SmallVector<Case, 2> findCases(Term term, IndexRef counters, uint64_t taken,
                               Splitting splitting, Normalizer &normalize);

/// The cases with `counters[which]` fixed to each of its values.
SmallVector<Case, 2> eachValue(IndexRef counters, size_t which);

/// A counter for each of `extents`, with tags that it adds to `taken`.
Index freshCounters(IndexRef extents, uint64_t &taken);

} // namespace lockstep

#endif // LOCKSTEP_ORACLES_ANYSIZE_CASES_H
