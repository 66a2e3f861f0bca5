// Telling faults apart without knowing any of them.

#ifndef LOCKSTEP_TRIAGE_CAUSE_H
#define LOCKSTEP_TRIAGE_CAUSE_H

#include "oracles/Checker.h"

namespace lockstep {

/// A program and a pipeline on which a compiler is at fault.
struct Fault {
  const Result &result() const { return *report.finding(); }

  Job job;
  Report report;
  /// Whether the reducer ran to its end.
  bool isReduced = false;
};

/// What two faults share when one fix would likely mend both. It is the same in
/// every run and on every machine.
struct Cause {
  /// Going by the verdict, the guilty pass and how the fault showed.
  static Cause ofSymptom(const Result &result);
  /// The same, and where that is vague, going by the program. That is the more
  /// telling, the further the program has been reduced.
  static Cause of(const Fault &fault, Checker &checker);

  /// Fit to be a folder's name.
  std::string id() const;
  auto operator<=>(const Cause &) const = default;

  Verdict verdict;
  std::string pass;
  std::vector<std::string> features;
};

/// Whether many bugs show in this way, and one bug in many such ways: as a
/// wrong value, say, or as sizes that do not fit.
bool isVague(const Result &result);

} // namespace lockstep

#endif // LOCKSTEP_TRIAGE_CAUSE_H
