// A sharding as plain data. It says what the annotation says, and computes
// nothing about who holds what.

#ifndef LOCKSTEP_DIALECTS_SHARD_SHARDING_H
#define LOCKSTEP_DIALECTS_SHARD_SHARDING_H

#include "dialects/shard/Shard.h"

namespace lockstep::shard {

/// How one dimension is cut: into one piece for each rank of a group.
struct Cut {
  bool isSplit() const { return !axes.empty(); }
  bool hasHalo() const { return low > 0 || high > 0; }
  Cut withoutHalo() const { return {axes, boundaries}; }
  bool operator==(const Cut &) const = default;

  Axes axes;
  /// Piece j is [boundaries[j], boundaries[j + 1]). If there are none, pieces
  /// are equal, except that the last ones share any remainder.
  Ints boundaries;
  /// How many of its neighbours' elements a device holds on either side.
  int64_t low = 0, high = 0;
};

struct Sharding {
  static Sharding replicated(GridOp grid, size_t rank) {
    return {grid, SmallVector<Cut, 0>(rank)};
  }
  /// The sharding that `value` is, for a tensor of rank `rank`. Nothing unless
  /// it is made of constants.
  static std::optional<Sharding> of(Value value, size_t rank);
  static std::optional<Sharding> of(ShardOp annotation);

  /// Creates the op that says this. Either all split dimensions have boundaries
  /// or none has.
  Value create(OpBuilder &builder, Location loc) const;

  bool isPartial() const { return !partialAxes.empty(); }
  /// "dimension 1 split over axis 0", "replicated".
  std::string str() const;
  bool operator==(const Sharding &) const = default;

  GridOp grid;
  SmallVector<Cut, 0> cuts;
  /// A shard is the reduction of what the devices along these axes hold.
  Axes partialAxes;
  Reduction reduction = Reduction::sum;
};

/// The annotations that could give a function argument's sharding: those on it
/// that describe its producer, or failing those, those for its users.
SmallVector<ShardOp> annotationsOn(Value value);

/// The annotation that says how `value` is spread as it stands, or null: the op
/// that defines it, or one on it that describes its producer.
ShardOp annotationOf(Value value);

} // namespace lockstep::shard

#endif // LOCKSTEP_DIALECTS_SHARD_SHARDING_H
