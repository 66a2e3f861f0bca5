// What `lockstep` does when it is interrupted, and when it crashes.

#ifndef LOCKSTEP_TOOLS_SIGNALS_H
#define LOCKSTEP_TOOLS_SIGNALS_H

#include <atomic>

namespace lockstep {

void handleSignals(const char *program);

/// From now on the first Ctrl-C only sets the flag that this returns.
const std::atomic<bool> &stopGracefully();

} // namespace lockstep

#endif // LOCKSTEP_TOOLS_SIGNALS_H
