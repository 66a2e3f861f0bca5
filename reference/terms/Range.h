// Bounds on integer terms, which settle most questions about indices.

#ifndef LOCKSTEP_REFERENCE_TERMS_RANGE_H
#define LOCKSTEP_REFERENCE_TERMS_RANGE_H

#include "reference/terms/Term.h"

namespace lockstep {

inline bool hasRange(Sort sort) { return sort.key() <= 64; }

/// Requires `hasRange(term.sort())`.
inline Range rangeOf(Term term) {
  return term.node() ? term.node()->range : Range{term.toInt(), term.toInt()};
}

/// Whether the index `term` is certain not to be negative, nor to have wrapped.
inline bool isExtent(Term term) { return rangeOf(term).low >= 0; }

/// The range of a new node, from those of its operands.
Range deriveRange(const Node &node);

/// `prim(a, b)` as a simpler term, where the operands' bounds decide it.
std::optional<Term> simplifyByRanges(Prim prim, Term a, Term b);

} // namespace lockstep

#endif // LOCKSTEP_REFERENCE_TERMS_RANGE_H
