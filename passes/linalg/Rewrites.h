// The rewrites behind the linalg passes. Each leaves alone an op that it does
// not apply to.

#ifndef LOCKSTEP_PASSES_LINALG_REWRITES_H
#define LOCKSTEP_PASSES_LINALG_REWRITES_H

#include "dialects/linalg/Linalg.h"

#include "mlir/IR/PatternMatch.h"

namespace lockstep::linalg {

/// Turns any structured op into a linalg.generic.
void generalize(mlir::RewriterBase &rewriter, StructuredOp op);

/// Turns a linalg.generic into the named op that computes exactly the same.
void specialize(mlir::RewriterBase &rewriter, GenericOp op);

/// Turns a named pointwise op into a linalg.elementwise.
void categorize(mlir::RewriterBase &rewriter, NamedOp op);

/// Lets a linalg.elementwise read through the transposes and broadcasts that
/// make its inputs.
void foldIntoElementwise(mlir::RewriterBase &rewriter, NamedOp op);

void registerPasses();

} // namespace lockstep::linalg

#endif // LOCKSTEP_PASSES_LINALG_REWRITES_H
