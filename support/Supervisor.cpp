#include "support/Supervisor.h"

#include "llvm/Support/Errno.h"

#include <csignal>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

namespace lockstep {

static bool hasSupervisor;

bool isSupervised() { return hasSupervisor; }

Error outliveCrashes(function_ref<Expected<bool>()> onCrash) {
  for (bool goesOn = true; goesOn;) {
    int supervisor = getpid(), child = fork(), status = 0;
    if (child == 0) {
      hasSupervisor = true;
      prctl(PR_SET_PDEATHSIG, SIGPIPE);
      if (getppid() != supervisor)
        raise(SIGPIPE);
      break;
    }
    if (child < 0 ||
        llvm::sys::RetryAfterSignal(-1, waitpid, child, &status, 0) < 0)
      return makeError("cannot start a process: {0}", llvm::sys::StrError());
    if (WIFEXITED(status))
      _exit(WEXITSTATUS(status));
    if (WTERMSIG(status) == SIGPIPE)
      raise(SIGPIPE);
    if (Error error = onCrash().moveInto(goesOn))
      return error;
  }
  return Error::success();
}

} // namespace lockstep
