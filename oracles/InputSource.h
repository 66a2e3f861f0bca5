#ifndef LOCKSTEP_ORACLES_INPUTSOURCE_H
#define LOCKSTEP_ORACLES_INPUTSOURCE_H

#include "oracles/Judge.h"
#include "oracles/Proof.h"
#include "oracles/Sampler.h"

namespace lockstep {

/// A repeatable sequence of inputs for a function, with sizes that fit it.
class InputSource {
public:
  /// The constants of `other`, which may be null, count as edge values too.
  InputSource(Subject &subject, Operation *other, const Effort &effort,
              Solver &solver);

  /// The function may still be undefined on it. Halts if no sizes fit.
  Input operator[](unsigned trial);

  /// `example`, with what it leaves open as in the input number `trial`. Unless
  /// `keepsElements`, only its sizes and scalars count.
  Input complete(const Example &example, unsigned trial, bool keepsElements);

  /// The first input on which the function is defined, asking the solver if
  /// sampling finds none. Halts with `BrokenRule` if there provably is none.
  Input findDefined();

  /// How many inputs are worth trying, to get `wanted` that count.
  static unsigned patience(unsigned wanted) { return 2 * wanted + 16; }

private:
  Sizes solveForSizes();
  Input solveForInput(const Halt &example);

  Subject &subject;
  const Effort &effort;
  Solver &solver;
  Sampler sampler;
  SizeFinder sizeFinder;
  std::optional<Sizes> lastSizes;
  bool isSearchHopeless = false;
};

} // namespace lockstep

#endif // LOCKSTEP_ORACLES_INPUTSOURCE_H
