// Outliving a crash of this very program.

#ifndef LOCKSTEP_SUPPORT_SUPERVISOR_H
#define LOCKSTEP_SUPPORT_SUPERVISOR_H

#include "support/LLVM.h"

#include "llvm/Support/ErrorHandling.h"

#include <sys/mman.h>

namespace lockstep {

/// Objects of all zeros that this process shares with those that it forks. They
/// are never freed, and their pages cost nothing until used.
template <typename T>
MutableArrayRef<T> allocateShared(size_t count = 1) {
  static_assert(std::is_trivially_destructible_v<T>);
  void *memory = mmap(nullptr, count * sizeof(T), PROT_READ | PROT_WRITE,
                      MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  if (memory == MAP_FAILED)
    llvm::report_bad_alloc_error("cannot map shared memory");
  return {static_cast<T *>(memory), count};
}

/// Returns in a child process, while this one waits and then ends as the child
/// does. But if the child crashes or is killed, this one calls `onCrash`, and
/// starts another child from here if that gives true. Otherwise it returns too.
///
/// No other thread may be at work. The child has to end by calling `exit`, and
/// gets SIGPIPE if this process ends first.
Error outliveCrashes(function_ref<Expected<bool>()> onCrash);

/// Whether this is such a child. Safe to call from a signal handler.
bool isSupervised();

} // namespace lockstep

#endif // LOCKSTEP_SUPPORT_SUPERVISOR_H
