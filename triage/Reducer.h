#ifndef LOCKSTEP_TRIAGE_REDUCER_H
#define LOCKSTEP_TRIAGE_REDUCER_H

#include "triage/Cause.h"

namespace lockstep {

/// The smallest program and pipeline that could be found with the same verdict,
/// guilty pass and symptom, or else a wrong value, and no more ill-formed than
/// before. Gives what it has once `isOver` says so.
Fault reduce(Fault fault, Checker &checker, function_ref<bool()> isOver);

/// The solver's time when a fault is looked at for the last time: a busy
/// machine should not make it vanish.
inline Milliseconds confirmingTime(const Effort &effort) {
  return effort.solverTimeout.count() == 0
             ? effort.solverTimeout
             : std::max(effort.solverTimeout, Effort().solverTimeout);
}

/// One fault for each function that has one, without the others at fault.
std::vector<Fault> separate(const Fault &fault, Checker &checker);

} // namespace lockstep

#endif // LOCKSTEP_TRIAGE_REDUCER_H
