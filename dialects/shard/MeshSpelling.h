// MLIR 20 and 21 call the shard dialect `mesh`. The two differ in words alone,
// apart from partial axes, which our dialect has under both spellings.

#ifndef LOCKSTEP_DIALECTS_SHARD_MESHSPELLING_H
#define LOCKSTEP_DIALECTS_SHARD_MESHSPELLING_H

#include "support/LLVM.h"

namespace lockstep::shard {

/// Both take IR in custom or generic form, or a pass's name. They change no
/// symbol, SSA name or line number.
std::string meshToShard(StringRef text);
std::string shardToMesh(StringRef text);

} // namespace lockstep::shard

#endif // LOCKSTEP_DIALECTS_SHARD_MESHSPELLING_H
