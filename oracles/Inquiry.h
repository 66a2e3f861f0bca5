#ifndef LOCKSTEP_ORACLES_INQUIRY_H
#define LOCKSTEP_ORACLES_INQUIRY_H

#include "oracles/Judge.h"
#include "oracles/Refinement.h"

namespace lockstep {

/// Searches for an input on which two functions differ, or for a proof that
/// there is none. Halts if it can neither run nor prove them.
Result inquire(Pair &pair, const Effort &effort, Solver &solver);

} // namespace lockstep

#endif // LOCKSTEP_ORACLES_INQUIRY_H
