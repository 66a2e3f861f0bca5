#ifndef LOCKSTEP_TRIAGE_REDUCER_H
#define LOCKSTEP_TRIAGE_REDUCER_H

#include "triage/Cause.h"

namespace lockstep {

/// The smallest program and pipeline that could be found with the same verdict,
/// guilty pass and symptom, or else a wrong value, and no more ill-formed than
/// before. Gives what it has once `isOver` says so.
Fault reduce(Fault fault, Checker &checker, function_ref<bool()> isOver);

/// The solver's time when a fault is looked at for the last time. A busy
/// machine should not make it vanish, but Z3's memory grows with its time.
inline Milliseconds confirmingTime(const Effort &effort) {
  return std::max(effort.solverTimeout,
                  std::min(3 * effort.solverTimeout, Effort().solverTimeout));
}

/// One fault for each function that has one, without the others at fault.
std::vector<Fault> separate(const Fault &fault, Checker &checker);

} // namespace lockstep

#endif // LOCKSTEP_TRIAGE_REDUCER_H
