#ifndef LOCKSTEP_TRIAGE_REPLAY_H
#define LOCKSTEP_TRIAGE_REPLAY_H

#include "triage/Finding.h"

namespace lockstep {

/// Checks `finding` on the checker's compiler, spelled for its release.
Replay replay(const Finding &finding, Checker &checker);

} // namespace lockstep

#endif // LOCKSTEP_TRIAGE_REPLAY_H
