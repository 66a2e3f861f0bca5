// Refinement for all inputs at once: both functions run on unknowns.

#ifndef LOCKSTEP_ORACLES_PROVER_H
#define LOCKSTEP_ORACLES_PROVER_H

#include "oracles/Normalizer.h"
#include "oracles/Refinement.h"
#include "oracles/smt/Solver.h"

namespace lockstep {

class Prover {
public:
  /// Runs both functions symbolically, within `maxSteps` each, and settles what
  /// normal forms can.
  Prover(Pair &pair, int64_t maxSteps);

  /// Puts what is left to the solver. Returns an input on which the solver
  /// claims that the functions differ, if it finds one.
  std::optional<Input> solve(Solver &solver, Milliseconds timeout);

  bool isProved() const { return obstacle.empty() && failures.empty(); }
  /// The bounds and assumptions of the proof.
  std::string describeProof() const;

  /// Why there can be no proof, if that is known.
  std::string obstacle;
  /// Whether the solver's example may rest on what it does not know about a
  /// library function, or on what unspecified contents are.
  bool isExampleApproximate = false;

private:
  void collect(const Run &source, const Run &target);
  /// Records that the proof fails if `failure` can hold.
  void demand(Term failure);
  /// Whether `failure` is impossible, going by its shape alone.
  bool isRefuted(Term failure, Solver &solver, Clock::time_point deadline);

  Pair &pair;
  Input unknowns;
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

  int64_t numElements = 0;
  bool usedSolver = false, usedRegrouping = false, usedUnspecified = false;
};

/// The concrete input that `answer` chose for `unknowns`.
Input instantiate(const Input &unknowns, const Answer &answer);

/// When the run is defined.
Term whenDefined(const Run &run);

} // namespace lockstep

#endif // LOCKSTEP_ORACLES_PROVER_H
