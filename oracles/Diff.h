// Our dialects and passes against upstream's.

#ifndef LOCKSTEP_ORACLES_DIFF_H
#define LOCKSTEP_ORACLES_DIFF_H

#include "compilers/worker/MatcherAnswers.h"
#include "oracles/Checker.h"

namespace lockstep {

struct Disagreement {
  /// "verifier", "printer", "round-trip", "matcher", "pass" or "execution".
  StringRef aspect;
  std::string message;
  /// Why we differ on purpose. Empty if we do not.
  StringRef reason = "";
};

/// Compares whether `text` verifies, how it prints, whether printing and
/// parsing again keeps it, and what each matcher says. `theirs` holds upstream.
std::vector<Disagreement> diffDialects(StringRef text, Checker &theirs);

/// Compares what the results of `pipeline` mean.
std::vector<Disagreement> diffPasses(StringRef text, const Pipeline &pipeline,
                                     Checker &ours, Checker &theirs);

/// Compares what our interpreter says each function gives with what it gives
/// when upstream lowers and runs it. If upstream lacks the dialects, it is
/// given the result of our `pipeline` and our lowering. Counts the functions
/// that agree.
std::vector<Disagreement> diffExecution(StringRef text,
                                        const Pipeline &pipeline, Checker &ours,
                                        Checker &theirs, int64_t &numAgreeing);

/// A way in which we differ from upstream on purpose. docs/diff.md lists them.
struct IntendedDifference {
  StringRef aspect;
  /// A regular expression for the disagreement's message.
  StringRef pattern;
  StringRef reason;
};

ArrayRef<IntendedDifference> intendedDifferences();

namespace linalg {
void askMatchers(Operation *op, MatcherAnswers &answers);
} // namespace linalg

} // namespace lockstep

#endif // LOCKSTEP_ORACLES_DIFF_H
