// Refinement for all inputs of static sizes, element by element.

#ifndef LOCKSTEP_ORACLES_PROVER_H
#define LOCKSTEP_ORACLES_PROVER_H

#include "oracles/Normalizer.h"
#include "oracles/Proof.h"

namespace lockstep {

class Prover : public Proof {
public:
  /// Runs both functions symbolically, within `maxSteps` each, and settles what
  /// normal forms can.
  Prover(Pair &pair, int64_t maxSteps);

  void solve(Solver &solver, Milliseconds timeout, Replay replay) override;

private:
  void collect(const Run &source, const Run &target);
  /// Records that the proof fails if `failure` can hold.
  void demand(Term failure);
  /// Whether `failure` is impossible, going by its shape alone.
  bool isRefuted(Term failure, Solver &solver, Clock::time_point deadline);

  Normalizer normalize;
  /// The conditions under which the source is undefined.
  std::vector<Term> hazards;
  /// The same, by the input elements that they read.
  DenseMap<const Node *, SmallVector<Term, 2>> hazardsOn;
  std::vector<Term> failures;
  /// The nodes of the source's and of the target's outputs.
  DenseSet<const Node *> inSource, inTarget;
  /// The answer for each shape of query, with exact floats or without.
  DenseMap<std::pair<const Node *, unsigned>, bool> refutedShapes;
  /// The unknown that shapes are written in.
  std::optional<unsigned> placeholder;
};

/// The concrete input that `answer` chose for `unknowns`.
Input instantiate(const Input &unknowns, const Answer &answer);

/// When the run is defined.
Term whenDefined(const Run &run);

} // namespace lockstep

#endif // LOCKSTEP_ORACLES_PROVER_H
