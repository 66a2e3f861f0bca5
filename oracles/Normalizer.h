// Normal forms, which settle most proofs with no solver.

#ifndef LOCKSTEP_ORACLES_NORMALIZER_H
#define LOCKSTEP_ORACLES_NORMALIZER_H

#include "reference/terms/TermArena.h"

namespace lockstep {

/// Terms, each with its constant factor.
using Summands = SmallVector<std::pair<Term, Term>>;

/// Rewrites a term to one of equal value. Operators that are associative and
/// commutative are flattened and sorted, with their constants folded, and
/// integer sums are collected into one coefficient for each summand. So terms
/// that differ only in grouping become the same object.
class Normalizer {
public:
  Normalizer();
  Normalizer(const Normalizer &) = delete;
  virtual ~Normalizer() = default;

  Term operator()(Term term) { return rewriter(term); }

  /// Declares that `term` is normal.
  void keep(Term term) { rewriter.keep(term); }

protected:
  /// Nothing means that only the operands change.
  virtual std::optional<Term> normalize(const Node &node);
  Term rebuild(const Node &node) { return rewriter.rebuild(node); }

private:
  Term normalizeChain(const Node &node);
  Term normalizeSum(const Node &node);
  void gatherChain(Prim prim, Term term, SmallVectorImpl<Term> &leaves,
                   int &budget);
  void gatherSum(Term term, Term coefficient, Summands &summands, int &budget);

  TermRewriter rewriter;
};

/// The constant that an associative and commutative operator ignores. Nothing
/// for any other operator, and for a sum.
std::optional<Term> neutralElement(Prim prim, Sort sort);

/// Whether `term` adds, subtracts or scales integers.
bool isSum(Term term);
/// The summands of a normal integer term. A constant is a multiple of 1.
Summands summandsOf(Term term);

/// The operands of the chain of `prim`s at the top of `term`, or just `term`.
/// Each shared node counts once, so `prim` must be idempotent.
SmallVector<Term> operandsOfChain(Prim prim, Term term);

} // namespace lockstep

#endif // LOCKSTEP_ORACLES_NORMALIZER_H
