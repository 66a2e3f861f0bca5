// Running programs that cannot be trusted to end, to stay small or to stop
// writing. llvm::sys::ExecuteAndWait can neither cap output nor end what a
// wrapper script has started.

#ifndef LOCKSTEP_SUPPORT_CHILDPROCESS_H
#define LOCKSTEP_SUPPORT_CHILDPROCESS_H

#include "support/LLVM.h"

#include <array>
#include <chrono>
#include <utility>

namespace lockstep {

using Clock = std::chrono::steady_clock;
using Milliseconds = std::chrono::milliseconds;

/// An open file descriptor, closed on destruction.
class Descriptor {
public:
  explicit Descriptor(int number = -1) : number(number) {}
  Descriptor(Descriptor &&other) noexcept
      : number(std::exchange(other.number, -1)) {}
  Descriptor &operator=(Descriptor other) noexcept {
    std::swap(number, other.number);
    return *this;
  }
  ~Descriptor();

  int get() const { return number; }

private:
  int number;
};

/// A program running in a process group of its own. The whole group is killed
/// when this object dies.
class ChildProcess {
public:
  /// Starts `command` with `streams` as its standard input, output and error.
  /// `memoryBytes` caps its heap; 0 means no cap.
  static Expected<std::unique_ptr<ChildProcess>>
  spawn(ArrayRef<std::string> command, std::array<int, 3> streams,
        uint64_t memoryBytes);

  ChildProcess(const ChildProcess &) = delete;
  ~ChildProcess() { finish(); }

  /// Kills what is left of the group. Returns the status from `waitpid`.
  int finish();

  /// Kills every live group. Safe to call from a signal handler.
  static void killAll();

  int id() const { return pid; }

private:
  explicit ChildProcess(int pid);

  int pid;
  std::optional<int> status;
};

struct ProcessLimits {
  Milliseconds time{10'000};
  uint64_t memoryBytes = uint64_t{4} << 30;
  uint64_t outputBytes = uint64_t{256} << 20;
};

struct ProcessResult {
  enum class Ending : uint8_t { Exited, Signaled, TimedOut, Flooded };
  Ending ending;
  /// The exit code, or the signal.
  int code = 0;
  std::string output;
  std::string errors;
};

/// Runs `command` to its end or to a limit, with `input` on standard input.
/// Fails only if the program cannot be started.
Expected<ProcessResult> runProcess(ArrayRef<std::string> command,
                                   StringRef input,
                                   const ProcessLimits &limits);

/// How long `poll` may wait so as to return by `deadline`.
int millisecondsUntil(Clock::time_point deadline);

} // namespace lockstep

#endif // LOCKSTEP_SUPPORT_CHILDPROCESS_H
