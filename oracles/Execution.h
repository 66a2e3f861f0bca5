// Our interpreter against upstream's machine code.

#ifndef LOCKSTEP_ORACLES_EXECUTION_H
#define LOCKSTEP_ORACLES_EXECUTION_H

#include "oracles/Checker.h"

namespace lockstep {

/// Interprets `function`, and has upstream's worker lower and run `lowered` on
/// the same inputs. `lowered` should mean the same, and may be `function`.
/// Returns how they differ, if they do. Halts if they cannot be compared.
std::optional<std::string>
compareWithExecution(mlir::FunctionOpInterface function,
                     mlir::FunctionOpInterface lowered, Checker &upstream);

} // namespace lockstep

#endif // LOCKSTEP_ORACLES_EXECUTION_H
