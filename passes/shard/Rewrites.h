// The rewrites behind the shard passes. One that fails has emitted an error.

#ifndef LOCKSTEP_PASSES_SHARD_REWRITES_H
#define LOCKSTEP_PASSES_SHARD_REWRITES_H

#include "dialects/shard/Shard.h"

#include "mlir/Dialect/Func/IR/FuncOps.h"

namespace lockstep::shard {

enum class Traversal : uint8_t {
  Forward,
  Backward,
  ForwardBackward,
  BackwardForward
};

/// Annotates every tensor of a function that has any annotation, so that the
/// operands of each op agree.
LogicalResult propagate(func::FuncOp function, Traversal traversal);

/// Turns an annotated function into the one that each device runs.
LogicalResult partition(func::FuncOp function);

/// Turns an annotation for users, which follows one for a producer, into
/// collectives between casts to and from the local types.
void reshardBetweenCasts(mlir::RewriterBase &rewriter, ShardOp annotation);

/// op(all_reduce(x), all_reduce(y)) becomes all_reduce(op(x, y)).
void mergeAllReduces(mlir::RewriterBase &rewriter, Operation *op);
void foldGridShape(mlir::RewriterBase &rewriter, GridShapeOp op);
void lowerAllSlice(mlir::RewriterBase &rewriter, AllSliceOp op);
void lowerMultiIndex(mlir::RewriterBase &rewriter, ProcessMultiIndexOp op);

void registerPasses();

} // namespace lockstep::shard

#endif // LOCKSTEP_PASSES_SHARD_REWRITES_H
