// What the provers share. Each runs both functions on unknowns, settles what it
// can by normal forms, and puts the rest to the solver.

#ifndef LOCKSTEP_ORACLES_PROOF_H
#define LOCKSTEP_ORACLES_PROOF_H

#include "oracles/Refinement.h"
#include "oracles/smt/Solver.h"

namespace lockstep {

/// An input on which the solver claims that the functions differ. It need not
/// give every element.
struct Example {
  struct Element {
    unsigned argument;
    Ints position;
    bool isImaginary;
    Term value;
  };

  std::vector<Index> shapes;
  std::vector<Element> elements;
  /// Where to look, if that is known.
  std::optional<unsigned> output;
  Ints position;
};

class Proof {
public:
  /// Runs both functions on an example. Says why that shows no fault, or gives
  /// the empty string if it does.
  using Replay = function_ref<std::string(const Example &)>;

  Proof(const Proof &) = delete;
  virtual ~Proof() = default;

  /// Puts what is left to the solver. Requires that there is no obstacle.
  virtual void solve(Solver &solver, Milliseconds timeout, Replay replay) = 0;

  bool isProved() const { return obstacle.empty() && isSettled; }
  /// The bounds and assumptions of the proof.
  std::string describeProof() const;

  /// Why there can be no proof, if that is known.
  std::string obstacle;
  /// Whether both functions could be run on unknowns.
  bool isAttempted = false;
  /// Whether the solver's example may rest on what it does not know.
  bool isExampleApproximate = false;
  /// Whether the source is undefined on some inputs, as far as is known.
  bool usedDefinedness = false;

protected:
  /// Finds the obstacles that stand in the way of any proof.
  explicit Proof(Pair &pair);

  /// What `answer` gives to the sizes, and to the elements that `query` reads.
  Example exampleOf(Term query, const Answer &answer) const;
  void setScope(int64_t numElements);
  void giveUpAfter(Milliseconds timeout);

  Pair &pair;
  Input unknowns;
  std::string scope = "of these sizes";
  bool isSettled = false, usedSolver = false, usedRegrouping = false,
       usedUnspecified = false;
};

/// Conditions, in normal form, under which the target may do as it likes.
class Excuses {
public:
  void add(Term condition);
  /// `condition`, less those of its disjuncts that are excused.
  Term without(Term condition) const;

private:
  DenseSet<const Node *> disjuncts;
};

/// When `after` does not refine `before`. Both are in normal form, and the
/// poison of `before` covers its being unspecified.
Term failureOf(const Scalar &before, const Scalar &after);

bool hasFloats(Term term);

inline Milliseconds timeLeft(Clock::time_point deadline) {
  return Milliseconds(millisecondsUntil(deadline));
}

} // namespace lockstep

#endif // LOCKSTEP_ORACLES_PROOF_H
