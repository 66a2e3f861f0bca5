// Deciding conditions on terms. Only this folder sees Z3.

#ifndef LOCKSTEP_ORACLES_SMT_SOLVER_H
#define LOCKSTEP_ORACLES_SMT_SOLVER_H

#include "reference/terms/Term.h"
#include "support/ChildProcess.h"

namespace lockstep {

/// How floats are put to the solver.
enum class FloatTheory : uint8_t {
  /// Their operators are uninterpreted. This is quick, and "never" carries over
  /// to real floats, but an example may not.
  Uninterpreted,
  Exact,
};

struct Answer {
  enum class Kind : uint8_t { Never, Sometimes, Unknown };

  Kind kind;
  /// After `Sometimes`: the value of any term in one example. It must not
  /// outlive the solver's next question.
  std::function<Term(Term)> valueOf;
};

/// One object serves one thread. It starts Z3 only when first asked.
class Solver {
public:
  Solver();
  ~Solver();

  /// Whether the unknowns can be chosen so that `condition` holds.
  Answer solve(Term condition, FloatTheory floats, Milliseconds timeout);

  /// If set, gets each query as SMT-LIB.
  raw_ostream *dump = nullptr;
  int64_t numQueries = 0;
  Clock::duration timeSpent{};

private:
  struct State;
  std::shared_ptr<State> state;
};

} // namespace lockstep

#endif // LOCKSTEP_ORACLES_SMT_SOLVER_H
