// What a proof at any size may take for granted, because the source is
// undefined otherwise.

#ifndef LOCKSTEP_ORACLES_ANYSIZE_PREMISES_H
#define LOCKSTEP_ORACLES_ANYSIZE_PREMISES_H

#include "oracles/Normalizer.h"
#include "oracles/Subject.h"

namespace lockstep {

/// A dynamic size is taken to be below 2 to this power.
constexpr unsigned sizeBits = 56;

/// The shapes of `types`, with an unknown for each dynamic size.
std::vector<Index> unknownShapes(ArrayRef<Type> types);

/// Solves the equations between sizes that `hazards` amount to, and puts the
/// solution in `shapes`: sizes that must agree become one unknown, and one that
/// 4 must divide becomes 4 times another. Returns whether anything changed.
bool solveSizes(ArrayRef<Machine::Hazard> hazards, std::vector<Index> &shapes);

/// Whether the normal `condition` is false both where each of its sizes is 0
/// and where it is more. Bounds checks on dynamic sizes mostly are.
bool failsForAllSizes(Term condition, Normalizer &normalize);

/// The counters in `term`, by tag. Sizes are not among them.
Index countersIn(Term term);

/// A hazard with counters holds at no point. These are the points that matter
/// to `failure`, which is over `counters`: those that read the same elements.
SmallVector<Term> instancesOf(Term hazard, Term failure, IndexRef counters);

} // namespace lockstep

#endif // LOCKSTEP_ORACLES_ANYSIZE_PREMISES_H
