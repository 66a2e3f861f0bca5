#ifndef LOCKSTEP_SUPPORT_THREADS_H
#define LOCKSTEP_SUPPORT_THREADS_H

#include "llvm/Support/thread.h"

namespace lockstep {

/// Starts a thread with a stack deep enough for the interpreter, which recurses
/// along the chain of ops that made a value. Pages cost nothing until used.
template <typename Work>
llvm::thread startDeepThread(Work &&work) {
  return llvm::thread(std::optional(512U << 20), std::forward<Work>(work));
}

} // namespace lockstep

#endif // LOCKSTEP_SUPPORT_THREADS_H
