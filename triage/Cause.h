// Telling faults apart without knowing any of them.

#ifndef LOCKSTEP_TRIAGE_CAUSE_H
#define LOCKSTEP_TRIAGE_CAUSE_H

#include "oracles/Checker.h"

#include <set>

namespace lockstep {

/// A program and a pipeline on which a compiler is at fault.
struct Fault {
  const Result &result() const { return *report.finding(); }

  Job job;
  Report report;
};

/// What two faults share when one fix would likely mend both. It is the same in
/// every run and on every machine.
struct Cause {
  /// Going by the verdict, the guilty pass and how the fault showed.
  static Cause ofSymptom(const Result &result);
  /// The same, and for a miscompile also what kinds of op the pass dropped and
  /// made. That is the more telling, the further the program has been reduced.
  static Cause of(const Fault &fault, Checker &checker);

  /// Fit to be a folder's name.
  std::string id() const;
  auto operator<=>(const Cause &) const = default;

  Verdict verdict;
  std::string pass;
  std::vector<std::string> features;
};

namespace linalg {
/// The family of a structured op, and empty for any other op.
StringRef classify(Operation *op);
} // namespace linalg

namespace shard {
/// What is notable about a program on a grid. Empty for any other program.
std::set<std::string> traitsOf(Operation *root);
/// Whether a program with the traits `after` is notable in a new way.
bool gainsTrait(const std::set<std::string> &before,
                const std::set<std::string> &after);
} // namespace shard

} // namespace lockstep

#endif // LOCKSTEP_TRIAGE_CAUSE_H
