#ifndef LOCKSTEP_ORACLES_ANYSIZE_LOOPNORMALIZER_H
#define LOCKSTEP_ORACLES_ANYSIZE_LOOPNORMALIZER_H

#include "oracles/anysize/Reductions.h"

#include <unordered_set>

namespace lockstep {

/// Normal forms for terms with counters and loops.
///
/// Regrouping a float reduction changes its value, so its normal form keeps a
/// mark, and equals only another that has one. In the source, just what a
/// reduction gave gets the mark. In the target any sum may, and does if it
/// looks like one that the source has.
class LoopNormalizer : public Normalizer {
public:
  struct Options {
    /// Whether to regroup float reductions, and to write out short loops.
    bool regroups = false, unrolls = false;
    /// Whether a value with fast-math flags differs from one without.
    bool heedsFlags = false;
  };

  /// With `source`, this is for the target.
  LoopNormalizer(Options options, int64_t maxSteps,
                 LoopNormalizer *source = nullptr)
      : budget{maxSteps}, options(options), source(source),
        reductions(*this, budget, options.unrolls) {}

  Budget budget;
  /// Whether any float reduction has been regrouped.
  bool hasRegrouped() const { return !outlines.empty(); }

private:
  std::optional<Term> normalize(const Node &node) override;
  Term normalizeLoop(const Node &node);
  Term normalizeMarked(const Node &node);
  /// The normal `term`, with the pieces of reductions at its top joined.
  Term joinPieces(Term term);

  /// What is below the marks that say nothing here.
  Term unmarked(Term term) const;
  /// The float sum or product `term` in normal order, with its mark. In the
  /// target that may be declined, unless `insists`.
  std::optional<Term> regroup(Prim combiner, Term term, bool insists);
  /// A hash that ignores indices.
  uint64_t outlineOf(Term term);

  Options options;
  LoopNormalizer *source;
  Reductions reductions;
  /// Of the source's regrouped reductions.
  std::unordered_set<uint64_t> outlines;
  /// The most operands other than loops that any of those has.
  int64_t maxPlainOperands = 0;
  DenseMap<const Node *, uint64_t> knownOutlines;
};

} // namespace lockstep

#endif // LOCKSTEP_ORACLES_ANYSIZE_LOOPNORMALIZER_H
