#include "tools/Signals.h"

#include "oracles/Result.h"
#include "support/ChildProcess.h"
#include "support/Supervisor.h"

#include "llvm/Support/PrettyStackTrace.h"
#include "llvm/Support/Signals.h"

#include <csignal>
#include <unistd.h>

namespace lockstep {

// A signal handler can reach nothing but globals.
static std::atomic<std::atomic<bool> *> isStopRequested;
static std::atomic<bool> wasInterrupted;

const std::atomic<bool> &stopGracefully() {
  return *(isStopRequested = allocateShared<std::atomic<bool>>().data());
}

static void interrupt(int signal) {
  // A signal may reach a supervisor, its child or both. Only one may count.
  if (signal != SIGPIPE && isStopRequested &&
      (isSupervised() || !wasInterrupted.exchange(true))) {
    *isStopRequested = true;
    return;
  }
  ChildProcess::killAll();
  std::signal(signal, SIG_DFL);
  raise(signal);
}

static void endAfterCrash(void *) {
  llvm::errs()
      << "lockstep: internal error. Please report it, with the input.\n";
  ChildProcess::killAll();
  if (isSupervised())
    raise(SIGKILL);
  _exit(exitCodeOf(Verdict::InternalError));
}

void handleSignals(const char *program) {
  // Printing a stack can deadlock on a damaged heap.
  llvm::sys::AddSignalHandler([](void *) { alarm(10); }, nullptr);
  llvm::setBugReportMsg("");
  llvm::EnablePrettyStackTrace();
  llvm::sys::PrintStackTraceOnErrorSignal(program);
  llvm::sys::AddSignalHandler(endAfterCrash, nullptr);
  for (int signal : {SIGINT, SIGTERM, SIGHUP, SIGPIPE})
    std::signal(signal, interrupt);
  // A file that grows past its limit is then an error of the write. Children
  // would inherit SIG_IGN.
  std::signal(SIGXFSZ, [](int) {});
}

} // namespace lockstep
