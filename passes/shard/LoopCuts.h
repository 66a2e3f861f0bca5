#ifndef LOCKSTEP_PASSES_SHARD_LOOPCUTS_H
#define LOCKSTEP_PASSES_SHARD_LOOPCUTS_H

#include "dialects/shard/Sharding.h"
#include "dialects/shard/ShardingRule.h"

namespace lockstep::shard {

/// How the loops of one op are cut. Whatever it is told, the shardings that it
/// gives agree with each other.
class LoopCuts {
public:
  LoopCuts(ShardingRule rule, GridOp grid)
      : rule(std::move(rule)), grid(grid), cuts(this->rule.numLoops()) {}

  /// Adopts the cuts of a tensor that `map` indexes, as far as the rule and the
  /// earlier ones allow.
  void adopt(AffineMap map, const Sharding &sharding);

  Sharding ofTensor(AffineMap map) const;
  /// Partial along the axes of the loops that the result lacks.
  Sharding ofResult(unsigned result) const;
  const Cut &ofLoop(unsigned loop) const { return cuts[loop]; }

  ShardingRule rule;

private:
  GridOp grid;
  SmallVector<Cut> cuts;
};

/// The grid of the annotations in `function`. Null if there are none. Emits an
/// error if they are not constant, or not all on one grid.
FailureOr<GridOp> findGrid(Operation *function);

} // namespace lockstep::shard

#endif // LOCKSTEP_PASSES_SHARD_LOOPCUTS_H
