// Making a loop's term, in a form that does not depend on how its counters were
// named, ordered or offset.

#ifndef LOCKSTEP_ORACLES_ANYSIZE_CLOSING_H
#define LOCKSTEP_ORACLES_ANYSIZE_CLOSING_H

#include "oracles/Normalizer.h"
#include "reference/Index.h"
#include "reference/terms/Loop.h"

namespace lockstep {

/// A loop whose steps are normal terms over its counters and states, and over
/// the variables around it.
struct OpenLoop {
  OpenLoop() = default;
  /// Keeps only the states that the result depends on, and puts its own first.
  /// The tags of counters and states are not among `taken`.
  OpenLoop(const Node &node, uint64_t taken, Normalizer &normalize);

  /// The normal term. With a combiner, a counter starts where it first indexes
  /// something: a sum of `x[k + 8]` is a sum of `x[k]` that starts at 8. And
  /// two counters that only come as `4 * i + j` are one.
  Term close(Normalizer &normalize) &&;

  std::optional<Prim> combiner;
  Index counters;
  SmallVector<Term, 2> states, inits, steps;
};

} // namespace lockstep

#endif // LOCKSTEP_ORACLES_ANYSIZE_CLOSING_H
