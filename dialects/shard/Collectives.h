// What the collectives have in common, read off their attributes.

#ifndef LOCKSTEP_DIALECTS_SHARD_COLLECTIVES_H
#define LOCKSTEP_DIALECTS_SHARD_COLLECTIVES_H

#include "dialects/shard/Shard.h"

namespace lockstep::shard {

struct CollectiveTraits {
  static CollectiveTraits of(Collective op);

  /// The dimension that is cut into one piece for each member, if any.
  std::optional<int64_t> cut;
  /// The dimension along which the members' pieces are joined, if any.
  std::optional<int64_t> joined;
  std::optional<Reduction> reduction;
  /// The coordinates of the root, the source or the destination, if it has one.
  std::optional<SmallVector<OpFoldResult>> peer;
};

/// The shape that a collective gives for an input of shape `shape`, in groups
/// of `groupSize`. Either may be dynamic. Fails if the cut does not divide.
FailureOr<Ints> inferShape(ArrayRef<int64_t> shape,
                           const CollectiveTraits &traits, int64_t groupSize);

/// Creates the collective `name` with the result type that follows from the
/// rest.
Value createCollective(OpBuilder &builder, Location loc, StringRef name,
                       Value input, GridOp grid, AxesRef axes,
                       ArrayRef<mlir::NamedAttribute> attributes);

LogicalResult verifyCollective(Collective op);
/// In groups of one, a collective gives its input.
OpFoldResult foldCollective(Collective op);

} // namespace lockstep::shard

#endif // LOCKSTEP_DIALECTS_SHARD_COLLECTIVES_H
