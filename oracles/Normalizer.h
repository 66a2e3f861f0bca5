// Normal forms, which settle most proofs with no solver.

#ifndef LOCKSTEP_ORACLES_NORMALIZER_H
#define LOCKSTEP_ORACLES_NORMALIZER_H

#include "reference/terms/TermArena.h"

namespace lockstep {

/// Rewrites a term to one of equal value. Operators that are associative and
/// commutative are flattened and sorted, with their constants folded, and
/// integer sums are collected into one coefficient for each summand. So terms
/// that differ only in grouping become the same object.
class Normalizer {
public:
  Normalizer();
  Normalizer(const Normalizer &) = delete;

  Term operator()(Term term) { return rewriter(term); }

private:
  using Summands = SmallVector<std::pair<Term, Term>>;

  std::optional<Term> normalize(const Node &node);
  Term normalizeChain(const Node &node);
  Term normalizeSum(const Node &node);
  void gatherChain(Prim prim, Term term, SmallVectorImpl<Term> &leaves,
                   int &budget);
  void gatherSum(Term term, Term coefficient, Summands &summands, int &budget);

  TermRewriter rewriter;
};

/// The operands of the chain of `prim`s at the top of `term`, or just `term`.
/// Each shared node counts once, so `prim` must be idempotent.
SmallVector<Term> operandsOfChain(Prim prim, Term term);

} // namespace lockstep

#endif // LOCKSTEP_ORACLES_NORMALIZER_H
