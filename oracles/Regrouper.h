#ifndef LOCKSTEP_ORACLES_REGROUPER_H
#define LOCKSTEP_ORACLES_REGROUPER_H

#include "reference/terms/TermArena.h"

#include <unordered_map>

namespace lockstep {

/// Uses the freedom to regroup and reorder a float reduction of the source.
///
/// Where the target adds up, or multiplies, exactly the operands of such a
/// reduction (neutral elements aside), the source is taken to group them as the
/// target does. Sums that are not reductions stay as they are: regrouping them
/// is not allowed.
class Regrouper {
public:
  /// `reductions` are terms of the source.
  Regrouper(ArrayRef<Term> reductions, ArrayRef<Term> targets);
  Regrouper(const Regrouper &) = delete;

  Term operator()(Term source) { return rewriter(source); }

  /// Whether any reduction has been regrouped.
  bool hasRegrouped = false;

private:
  /// A hash that does not depend on grouping. It only finds candidates.
  struct Fingerprint {
    uint64_t whole;
    /// For a sum or product, the sum of its operands' hashes, and their number.
    uint64_t operands = 0, count = 0;
  };

  Fingerprint fingerprint(Term term);
  std::optional<Term> regroup(const Node &node);

  DenseSet<const Node *> reductions;
  DenseMap<const Node *, Fingerprint> fingerprints;
  std::unordered_map<uint64_t, Term> candidates;
  TermRewriter rewriter;
};

} // namespace lockstep

#endif // LOCKSTEP_ORACLES_REGROUPER_H
