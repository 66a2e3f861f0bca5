#ifndef LOCKSTEP_DIALECTS_DIALECTS_H
#define LOCKSTEP_DIALECTS_DIALECTS_H

#include "mlir/IR/DialectRegistry.h"
#include "mlir/IR/MLIRContext.h"

namespace lockstep {

/// Adds our own dialects and the base dialects of MLIR that they stand on.
/// Ours take upstream's names, so they cannot share a context with upstream's.
void registerDialects(mlir::DialectRegistry &registry);

/// A single-threaded context with those dialects, which also takes the ops of
/// dialects that it does not know in generic form.
std::unique_ptr<mlir::MLIRContext> createContext();

} // namespace lockstep

#endif // LOCKSTEP_DIALECTS_DIALECTS_H
