#ifndef LOCKSTEP_TRIAGE_REDUCER_H
#define LOCKSTEP_TRIAGE_REDUCER_H

#include "triage/Cause.h"

namespace lockstep {

/// The smallest program and pipeline that could be found with the same verdict,
/// guilty pass and symptom, and no more ill-formed than before. Gives what it
/// has by `deadline`.
Fault reduce(Fault fault, Checker &checker, Clock::time_point deadline);

} // namespace lockstep

#endif // LOCKSTEP_TRIAGE_REDUCER_H
