// The cheapest way from one sharding to another, as a shortest path.
//
// A state says which axes cut which dimension, and which are partial. Only the
// innermost axes of a dimension can come or go, since pieces are nested. From
// [[0], [1]] to [[1], [0]] on a 2x3 grid, one path is
//
//   all_gather axis 0 -> [[], [1]],  all_to_all axis 1 -> [[1], []],  all_slice
//   axis 0

#ifndef LOCKSTEP_PASSES_SHARD_PLANNER_H
#define LOCKSTEP_PASSES_SHARD_PLANNER_H

#include "dialects/shard/Sharding.h"

namespace lockstep::shard {

struct Move {
  enum class Kind : uint8_t {
    AllGather,
    AllSlice,
    AllToAll,
    AllReduce,
    ReduceScatter,
    /// One device of each group keeps the value, and the others hold neutral.
    MakePartial,
  };

  Kind kind;
  Axes axes;
  /// The dimensions that lose and that gain the axes, where the kind has them.
  unsigned from = 0, to = 0;
};

/// Whether collectives can join and cut a dimension of this size along `axes`.
bool dividesEvenly(int64_t size, GridOp grid, AxesRef axes);

/// Whether all_gather and all_slice can undo and make this cut.
inline bool isEven(int64_t size, GridOp grid, const Cut &cut) {
  return cut.boundaries.empty() && dividesEvenly(size, grid, cut.axes);
}

/// The moves that cost a device the fewest received elements. Halos are
/// ignored. A cut that does not divide evenly or has boundaries must be the
/// same in both, and so must the reduction if both are partial.
SmallVector<Move> planResharding(ArrayRef<int64_t> shape, const Sharding &from,
                                 const Sharding &to);

} // namespace lockstep::shard

#endif // LOCKSTEP_PASSES_SHARD_PLANNER_H
