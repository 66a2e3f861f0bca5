#ifndef LOCKSTEP_PASSES_PASSES_H
#define LOCKSTEP_PASSES_PASSES_H

namespace lockstep {

/// Registers our passes under upstream's names. Upstream's own therefore cannot
/// be in the same process.
void registerOwnPasses();

/// Registers those of MLIR's passes that work on any dialect. The others assume
/// upstream's dialects, and crash on ours.
void registerCorePasses();

} // namespace lockstep

#endif // LOCKSTEP_PASSES_PASSES_H
