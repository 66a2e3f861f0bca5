#ifndef LOCKSTEP_PASSES_THLO_REWRITES_H
#define LOCKSTEP_PASSES_THLO_REWRITES_H

#include "dialects/MLIR.h"

#include "mlir/IR/PatternMatch.h"

namespace lockstep::gml_st {
class Fuser;

} // namespace lockstep::gml_st

namespace lockstep::thlo {

/// The result of `op` at `set`, from parts of its operands. Null for a scatter,
/// and for an op of another dialect.
Value readThrough(gml_st::Fuser &fuser, Operation *op, Value set);

/// If `op` is a thlo op, rewrites it into ops of the tensor, memref, linalg and
/// scf dialects.
void lower(mlir::RewriterBase &rewriter, Operation *op);

/// The passes on both `thlo` and `gml_st`.
void registerPasses();

} // namespace lockstep::thlo

#endif // LOCKSTEP_PASSES_THLO_REWRITES_H
