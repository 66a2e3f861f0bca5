// What partitioning needs to know about an op, as data: its loops, and which
// loop indexes which dimension. For tosa.matmul:
//
//   loops   b, m, n (parallel), k (reduction)
//   maps    (b, m, k)  (b, k, n)  (0)  (0)  ->  (b, m, n)
//
// Cutting a loop cuts every dimension that it indexes.

#ifndef LOCKSTEP_DIALECTS_SHARD_SHARDINGRULE_H
#define LOCKSTEP_DIALECTS_SHARD_SHARDINGRULE_H

#include "dialects/shard/Shard.h"

#include "llvm/ADT/SmallBitVector.h"

namespace lockstep::shard {

struct ShardingRule {
  /// Nothing for an op that has to see its tensors whole.
  static std::optional<ShardingRule> of(Operation *op);

  unsigned numLoops() const { return isSplittable.size(); }
  /// The loop that indexes a dimension on its own, if one does.
  static std::optional<unsigned> loopOf(AffineExpr index);

  /// A scalar's has no results.
  SmallVector<AffineMap> operandMaps, resultMaps;
  /// For each result, how the parts combine when a loop that it lacks is cut.
  SmallVector<std::optional<Reduction>> reductions;
  llvm::SmallBitVector isSplittable;
};

/// The collective reduction that the binary op `op` does, if there is one.
std::optional<Reduction> reductionOf(Operation *op);

} // namespace lockstep::shard

#endif // LOCKSTEP_DIALECTS_SHARD_SHARDINGRULE_H
