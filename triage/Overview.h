// All the findings of a folder, for a browser and for CI.

#ifndef LOCKSTEP_TRIAGE_OVERVIEW_H
#define LOCKSTEP_TRIAGE_OVERVIEW_H

#include "triage/Finding.h"

namespace lockstep {

/// One HTML page that needs nothing beside it. `findings` are in order of rank.
std::string renderPage(ArrayRef<Finding> findings);

/// A SARIF 2.1.0 log. `folders` says where each finding is.
llvm::json::Value renderSarif(ArrayRef<Finding> findings,
                              ArrayRef<std::string> folders);

} // namespace lockstep

#endif // LOCKSTEP_TRIAGE_OVERVIEW_H
