#include "support/ChildProcess.h"

#include "llvm/Support/Errno.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Program.h"

#include <atomic>
#include <csignal>
#include <fcntl.h>
#include <poll.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

namespace lockstep {

/// The live process groups, in a form that a signal handler can walk.
static std::array<std::atomic<int>, 4096> liveGroups;

static void replaceGroup(int from, int to) {
  for (std::atomic<int> &slot : liveGroups)
    if (int expected = from; slot.compare_exchange_strong(expected, to))
      return;
}

Descriptor::~Descriptor() {
  if (number >= 0)
    close(number);
}

static Error systemError(StringRef program) {
  return makeError("cannot run '{0}': {1}", program, llvm::sys::StrError());
}

ChildProcess::ChildProcess(int pid) : pid(pid) { replaceGroup(0, pid); }

Expected<std::unique_ptr<ChildProcess>>
ChildProcess::spawn(ArrayRef<std::string> command, std::array<int, 3> streams,
                    uint64_t memoryBytes) {
  llvm::ErrorOr<std::string> path = llvm::sys::findProgramByName(command[0]);
  if (!path || !llvm::sys::fs::can_execute(*path))
    return makeError("cannot run '{0}': no such executable", command[0]);
  SmallVector<char *> arguments;
  for (const std::string &argument : command)
    arguments.push_back(const_cast<char *>(argument.c_str()));
  arguments.push_back(nullptr);

  // Symbolizing would make each crash of an LLVM tool cost 0.1 s more.
  SmallVector<char *> environment{
      const_cast<char *>("LLVM_DISABLE_SYMBOLIZATION=1")};
  for (char **variable = environ; *variable; ++variable)
    environment.push_back(*variable);
  environment.push_back(nullptr);

  // fork() would run Z3's fork handler, which frees the timers of solvers that
  // other threads are using. posix_spawn() cannot set limits.
  // NOLINTBEGIN(bugprone-unsafe-functions)
  int pid = vfork();
  // NOLINTEND(bugprone-unsafe-functions)
  if (pid < 0)
    return systemError(command[0]);
  if (pid == 0) {
    setpgid(0, 0);
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    rlimit noCore{0, 0}, memory{memoryBytes, memoryBytes};
    setrlimit(RLIMIT_CORE, &noCore);
    if (memoryBytes)
      setrlimit(RLIMIT_DATA, &memory);
    for (int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO})
      dup2(streams[stream], stream);
    execvpe(path->c_str(), arguments.data(), environment.data());
    _exit(127);
  }

  return std::unique_ptr<ChildProcess>(new ChildProcess(pid));
}

int ChildProcess::finish() {
  if (!status) {
    kill(-pid, SIGKILL);
    replaceGroup(pid, 0);
    llvm::sys::RetryAfterSignal(-1, waitpid, pid, &status.emplace(), 0);
  }
  return *status;
}

void ChildProcess::killAll() {
  for (std::atomic<int> &slot : liveGroups)
    if (int group = slot)
      kill(-group, SIGKILL);
}

int millisecondsUntil(Clock::time_point deadline) {
  auto left = std::chrono::ceil<Milliseconds>(deadline - Clock::now());
  return static_cast<int>(std::clamp<int64_t>(left.count(), 0, INT_MAX));
}

namespace {
struct Pipe {
  Pipe() {
    std::array ends{-1, -1};
    if (pipe2(ends.data(), O_CLOEXEC) == 0) {
      reader = Descriptor(ends[0]);
      writer = Descriptor(ends[1]);
    }
  }
  Descriptor reader, writer;
};
} // namespace

/// Appends what `stream` has ready to `text`, and stops watching it at its end.
static void drain(pollfd &stream, std::string &text) {
  if (!stream.revents)
    return;
  std::array<char, 1 << 16> block;
  ssize_t size = read(stream.fd, block.data(), block.size());
  if (size > 0)
    text.append(block.data(), size);
  else if (size == 0 || errno != EINTR)
    stream.fd = -1;
}

Expected<ProcessResult> runProcess(ArrayRef<std::string> command,
                                   StringRef input,
                                   const ProcessLimits &limits) {
  // A file, unlike a pipe, cannot block us when the child does not read it.
  Descriptor file(memfd_create("input", MFD_CLOEXEC));
  Pipe output, errors;
  if (pwrite(file.get(), input.data(), input.size(), 0) != std::ssize(input) ||
      output.reader.get() < 0 || errors.reader.get() < 0)
    return systemError(command[0]);
  auto child = ChildProcess::spawn(
      command, {file.get(), output.writer.get(), errors.writer.get()},
      limits.memoryBytes);
  if (!child)
    return child.takeError();
  output.writer = Descriptor();
  errors.writer = Descriptor();
  Descriptor exit(static_cast<int>(syscall(SYS_pidfd_open, (*child)->id(), 0)));
  if (exit.get() < 0)
    return systemError(command[0]);

  using enum ProcessResult::Ending;
  ProcessResult result{TimedOut};
  std::array<pollfd, 3> watched{{{output.reader.get(), POLLIN},
                                 {errors.reader.get(), POLLIN},
                                 {exit.get(), POLLIN}}};
  for (auto deadline = Clock::now() + limits.time; Clock::now() < deadline;) {
    if (poll(watched.data(), watched.size(), millisecondsUntil(deadline)) <= 0)
      continue;
    drain(watched[0], result.output);
    drain(watched[1], result.errors);
    if (result.output.size() + result.errors.size() > limits.outputBytes) {
      result.ending = Flooded;
      break;
    }
    if (watched[2].revents && !watched[0].revents && !watched[1].revents) {
      int status = (*child)->finish();
      result.ending = WIFSIGNALED(status) ? Signaled : Exited;
      result.code =
          WIFSIGNALED(status) ? WTERMSIG(status) : WEXITSTATUS(status);
      break;
    }
  }
  return result;
}

} // namespace lockstep
