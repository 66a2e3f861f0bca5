#ifndef LOCKSTEP_TRIAGE_REDUCER_H
#define LOCKSTEP_TRIAGE_REDUCER_H

#include "triage/Cause.h"

namespace lockstep {

/// The smallest program and pipeline that could be found with the same verdict,
/// guilty pass and symptom, and no more ill-formed than before. Gives what it
/// has once `isOver` says so.
Fault reduce(Fault fault, Checker &checker, function_ref<bool()> isOver);

/// One fault for each function that has one, without the others at fault.
std::vector<Fault> separate(const Fault &fault, Checker &checker);

} // namespace lockstep

#endif // LOCKSTEP_TRIAGE_REDUCER_H
