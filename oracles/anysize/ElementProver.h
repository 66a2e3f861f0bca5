// Refinement at any size: both functions run on unknown elements and sizes, and
// are compared at one position that stands for all.

#ifndef LOCKSTEP_ORACLES_ANYSIZE_ELEMENTPROVER_H
#define LOCKSTEP_ORACLES_ANYSIZE_ELEMENTPROVER_H

#include "oracles/Proof.h"
#include "oracles/anysize/Cases.h"
#include "oracles/anysize/LoopNormalizer.h"

#include <deque>

namespace lockstep {

class ElementProver : public Proof {
public:
  /// Runs both functions, within `maxSteps` each, and goes as far as normal
  /// forms take it.
  ElementProver(Pair &pair, int64_t maxSteps);

  void solve(Solver &solver, Milliseconds timeout, Replay replay) override;

private:
  /// That `after` refines `before` at every point of `counters`. A condition
  /// that must never hold is the poison of `after`.
  struct Claim {
    Claim in(const Case &part) const;

    Index counters;
    Scalar before, after;
    /// For a claim about elements.
    std::optional<unsigned> output;
    Index position;
  };

  /// One way to bring both sides to normal form.
  struct Method {
    Method(LoopNormalizer::Options options, int64_t maxSteps)
        : source(options, maxSteps), target(options, maxSteps, &source) {}

    LoopNormalizer source, target;
    /// The source's hazards in normal form: those with counters, and the rest.
    SmallVector<Term> general, plain;
    Excuses excuses;
    bool isReady = false;
  };

  /// A claim that normal forms leave open.
  struct Question {
    Claim claim;
    /// When it is false, and when the source is defined as far as that matters.
    Term failure, isDefined;
  };

  void collect(const Run &source, const Run &target);
  Question ask(const Claim &claim, Method &method);
  /// Settles claims until one has to go to the solver.
  void advance();
  /// False if there can be no proof.
  bool answer(Solver &solver, Clock::time_point deadline, Replay replay);
  /// A small example of `query`, for which the solver has just given `found`.
  Example findExample(Term query, const Answer &found, FloatTheory floats,
                      Solver &solver, Clock::time_point deadline);

  std::vector<Term> hazards;
  std::vector<Claim> claims;
  /// From the most modest to the most costly.
  std::deque<Method> methods;
  /// The method to try first, as it worked last time.
  size_t favourite = 0;
  int64_t numCases = 0;
  std::optional<Question> question;
};

} // namespace lockstep

#endif // LOCKSTEP_ORACLES_ANYSIZE_ELEMENTPROVER_H
