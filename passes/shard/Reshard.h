#ifndef LOCKSTEP_PASSES_SHARD_RESHARD_H
#define LOCKSTEP_PASSES_SHARD_RESHARD_H

#include "passes/shard/DeviceBuilder.h"

namespace lockstep::shard {

/// One device's part of a tensor.
struct Part {
  Value local;
  Sharding sharding;
};

/// Builds the code that turns `from`, a part of a tensor of type `global`, into
/// its part under `to`. Emits an error where that cannot be done.
FailureOr<Value> reshard(DeviceBuilder &builder, RankedTensorType global,
                         Part from, const Sharding &to);

} // namespace lockstep::shard

#endif // LOCKSTEP_PASSES_SHARD_RESHARD_H
