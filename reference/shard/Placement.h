// Which device holds which element: the plain definitions. The passes have
// arithmetic of their own, which this does not share.

#ifndef LOCKSTEP_REFERENCE_SHARD_PLACEMENT_H
#define LOCKSTEP_REFERENCE_SHARD_PLACEMENT_H

#include "dialects/shard/Sharding.h"
#include "reference/Machine.h"

namespace lockstep::shard {

/// As `Sharding::of`, but halts at `user` if it is not made of constants.
Sharding constantSharding(Value value, size_t rank, Operation *user);
Sharding constantSharding(ShardOp annotation);

/// A device is its row-major number in the grid.
struct Grid {
  /// A dynamic axis is given 2 or 3 devices.
  explicit Grid(GridOp op);

  int64_t size() const { return volume(shape); }
  Ints sizesOf(AxesRef axes) const;
  /// The rank of `device` in its group: row-major over `axes` as listed.
  int64_t rankOf(int64_t device, AxesRef axes) const;
  /// The devices that agree with `device` outside `axes`, in order of rank.
  Ints groupOf(int64_t device, AxesRef axes) const;
  /// "device (0, 1)".
  std::string nameOf(int64_t device) const;

  Ints shape;
};

/// Where piece `piece` of `count` starts, in a dimension of size `whole`.
Term startOfPiece(Term whole, const Cut &cut, int64_t count, Term piece);

/// The box of a tensor that a device holds, halos included. It may reach
/// outside the tensor.
struct Box {
  Box(IndexRef whole, const Sharding &sharding, int64_t device);

  Index starts, sizes;
};

/// What `device` holds of `whole`. Halo cells outside it are unspecified.
Tensor partOf(Machine &machine, const Tensor &whole, const Sharding &sharding,
              int64_t device);

/// `tensors`, which have one shape, converted to `elementType` and reduced.
Tensor reduceAll(Machine &machine, ArrayRef<Datum> tensors, Reduction reduction,
                 Type elementType);

} // namespace lockstep::shard

#endif // LOCKSTEP_REFERENCE_SHARD_PLACEMENT_H
