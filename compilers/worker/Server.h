#ifndef LOCKSTEP_COMPILERS_WORKER_SERVER_H
#define LOCKSTEP_COMPILERS_WORKER_SERVER_H

#include "compilers/worker/Execution.h"
#include "compilers/worker/MatcherAnswers.h"

#include "mlir/IR/DialectRegistry.h"

namespace lockstep {

/// Answers requests on the socket that is standard input, until it closes. Uses
/// the passes that have been registered. Returns the exit code.
int serve(const mlir::DialectRegistry &registry, AskMatchers askMatchers,
          Execute execute = nullptr);

} // namespace lockstep

#endif // LOCKSTEP_COMPILERS_WORKER_SERVER_H
