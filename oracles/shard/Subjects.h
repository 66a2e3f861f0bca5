// Functions that are spread over a grid.
//
// Partitioning leaves no record of the shardings. They are read off the
// function as it was just before, and then: for all inputs and on every device,
// what the device computes from its parts of the inputs refines its part of the
// result.

#ifndef LOCKSTEP_ORACLES_SHARD_SUBJECTS_H
#define LOCKSTEP_ORACLES_SHARD_SUBJECTS_H

#include "oracles/Subject.h"

namespace lockstep::shard {

/// `function` on each device of its grid, with independent inputs. The grid may
/// also come from `other`. Null if neither has an op that depends on the
/// device.
std::unique_ptr<Subject> onEveryDevice(mlir::FunctionOpInterface function,
                                       mlir::FunctionOpInterface other,
                                       StringRef text);

/// If `target` is `source` partitioned, the two ready to be compared. An
/// argument whose users ask for different shardings may come in any of them, so
/// there is a pair for each choice. `target` may lose casts at its boundary.
std::vector<Subjects> acrossPartitioning(mlir::FunctionOpInterface source,
                                         mlir::FunctionOpInterface target,
                                         StringRef text);

/// For each annotated result of `function` and each device: what it holds.
void showParts(mlir::FunctionOpInterface function, const Run &run,
               function_ref<void(const std::string &, const Tensor &)> show);

} // namespace lockstep::shard

#endif // LOCKSTEP_ORACLES_SHARD_SUBJECTS_H
