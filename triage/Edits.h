// The ways in which a program can be made smaller. An edit need not keep it
// valid: the reducer throws away what no longer shows the fault.

#ifndef LOCKSTEP_TRIAGE_EDITS_H
#define LOCKSTEP_TRIAGE_EDITS_H

#include "dialects/MLIR.h"

namespace lockstep {

using Edit = std::function<void()>;

/// The edits that apply to `module`, the boldest first. Only one may be made,
/// and the list is the same for a clone.
std::vector<Edit> listEdits(ModuleOp module);

/// Removes the ops and the arguments that an edit has left unused.
void tidy(ModuleOp module);

/// `text` with one size or one element type made simpler wherever it occurs, in
/// each way that there is.
std::vector<std::string> simplifyTypes(StringRef text);

/// Visits the first position and the length of the halves of `size` things,
/// then of the quarters, and so on down to a length of `shortest`, at least 1.
void forEachStretch(size_t size, size_t shortest,
                    function_ref<void(size_t, size_t)> visit);

namespace linalg {
void listEdits(Operation *op, std::vector<Edit> &edits);
} // namespace linalg
namespace shard {
void listEdits(Operation *op, std::vector<Edit> &edits);
} // namespace shard
namespace xegpu {
void listEdits(Operation *op, std::vector<Edit> &edits);
} // namespace xegpu

} // namespace lockstep

#endif // LOCKSTEP_TRIAGE_EDITS_H
