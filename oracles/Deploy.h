// How a function is run: once, on the devices of a grid or on the subgroups of
// a GPU. Each family that has its own way is listed in Deploy.cpp.

#ifndef LOCKSTEP_ORACLES_DEPLOY_H
#define LOCKSTEP_ORACLES_DEPLOY_H

#include "oracles/Launch.h"
#include "oracles/Subject.h"

namespace lockstep {

std::unique_ptr<Subject> deploy(mlir::FunctionOpInterface function,
                                StringRef text = "", const Launch &launch = {});

/// The ways in which `target` can be read as `source` compiled. It is right if
/// it is right under one of them.
std::vector<Subjects> deploy(mlir::FunctionOpInterface source,
                             mlir::FunctionOpInterface target, StringRef text,
                             const Launch &launch = {});

/// Whether a pipeline on `module` has to be checked pass by pass, because a
/// pass can use up what says how to read its output.
bool needsStages(Operation *module);

/// Where a function stands, for the rules on it that verifiers do not check.
enum class Role : uint8_t {
  Input,
  Output,
  /// The input of a pass that went wrong, and that may have relied on more.
  Suspect,
};

/// Halts with `BrokenRule` if `function` breaks such a rule.
void checkRules(Operation *function, Role role);

} // namespace lockstep

#endif // LOCKSTEP_ORACLES_DEPLOY_H
