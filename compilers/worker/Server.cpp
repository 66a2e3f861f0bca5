// A worker is two processes. The parent sets MLIR up once and never touches a
// program. Its child serves requests until it dies; then the parent reports
// how, and forks the next. So a crash costs one fork.

#include "compilers/worker/Server.h"

#include "compilers/worker/Session.h"
#include "support/Supervisor.h"

#include "llvm/Demangle/Demangle.h"
#include "llvm/Object/ELF.h"
#include "llvm/Support/MemoryBuffer.h"

#include <csignal>
#include <execinfo.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

namespace lockstep {

/// A context never frees its types, so a child makes way after this many.
static constexpr int requestsPerChild = 5000;
static constexpr int maxFrames = 48;
static constexpr rlim_t maxLogBytes = 16 << 20;

namespace {
/// Memory that a child shares with its parent.
struct Mailbox {
  enum class State : uint8_t { Idle, Compiling, Disconnected };
  State state;
  int numFrames;
  std::array<void *, maxFrames> frames;
  Outcome::Course course;
  /// The dialects that the child has loaded. Loading one costs more than many
  /// requests do, so the parent does it for the children to come.
  size_t numDialects;
  std::array<std::array<char, 32>, 128> dialects;
};

/// Names the functions of this executable, which is not position-independent.
class Symbols {
public:
  Symbols() {
    for (const auto &section : cantFail(file.sections()))
      if (section.sh_type == llvm::ELF::SHT_SYMTAB)
        table = &section;
  }

  /// Empty for an address in a shared library.
  StringRef nameOf(const void *code) {
    auto address = reinterpret_cast<uint64_t>(code);
    auto [entry, isNew] = names.try_emplace(address);
    if (isNew)
      for (const auto &symbol : cantFail(file.symbols(table)))
        if (address - symbol.st_value < symbol.st_size)
          return entry->second = llvm::demangle(cantFail(symbol.getName(
                     cantFail(file.getStringTableForSymtab(*table)))));
    return entry->second;
  }

private:
  using File = llvm::object::ELF64LEFile;

  std::unique_ptr<llvm::MemoryBuffer> bytes = cantFail(llvm::errorOrToExpected(
      llvm::MemoryBuffer::getFile("/proc/self/exe", /*IsText=*/false,
                                  /*RequiresNullTerminator=*/false)));
  File file = cantFail(File::create(bytes->getBuffer()));
  /// Null if the executable is stripped.
  const File::Elf_Shdr *table = nullptr;
  std::map<uint64_t, std::string> names;
};
} // namespace

/// A signal handler can reach nothing but a global.
static Mailbox *mailbox;

static void recordStack(int signal) {
  mailbox->numFrames = backtrace(mailbox->frames.data(), maxFrames);
  raise(signal);
}

static void recordStackOnCrash() {
  // The first call loads the unwinder, which a handler could not do safely.
  backtrace(mailbox->frames.data(), 1);
  static std::array<char, 1 << 16> spare;
  stack_t stack{spare.data(), 0, spare.size()};
  sigaltstack(&stack, nullptr);
  struct sigaction action{};
  action.sa_handler = recordStack;
  action.sa_flags = static_cast<int>(SA_ONSTACK | SA_RESETHAND);
  for (int signal : {SIGSEGV, SIGBUS, SIGILL, SIGFPE, SIGABRT, SIGTRAP})
    sigaction(signal, &action, nullptr);
}

/// Counts processor time, so that a busy machine does not look like a hang.
static void killAfter(Milliseconds limit) {
  itimerval timer{{}, {limit.count() / 1000, limit.count() % 1000 * 1000}};
  setitimer(ITIMER_PROF, &timer, nullptr);
}

static void postDialects(mlir::MLIRContext &context) {
  std::vector<mlir::Dialect *> loaded = context.getLoadedDialects();
  if (std::exchange(mailbox->numDialects, loaded.size()) != loaded.size())
    for (auto [dialect, name] : llvm::zip(loaded, mailbox->dialects))
      snprintf(name.data(), name.size(), "%s",
               dialect->getNamespace().str().c_str());
}

[[noreturn]] static void answerRequests(Session &session) {
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  Request request;
  for (int served = 0; served < requestsPerChild; ++served) {
    mailbox->state = Mailbox::State::Disconnected;
    if (!receive(STDIN_FILENO, request))
      _exit(0);
    mailbox->state = Mailbox::State::Compiling;
    lseek(STDERR_FILENO, 0, SEEK_SET);
    killAfter(request.header.timeLimit);
    Outcome outcome = session.compile(request, mailbox->course);
    killAfter({});
    mailbox->state = Mailbox::State::Idle;
    send(STDIN_FILENO, outcome);
    postDialects(session.context);
  }
  _exit(0);
}

/// What the child wrote to standard error during its last request.
static std::string readLog() {
  off_t end = lseek(STDERR_FILENO, 0, SEEK_CUR);
  std::string log(std::clamp<off_t>(end, 0, 4096), '\0');
  return pread(STDERR_FILENO, log.data(), log.size(), end - std::ssize(log)) > 0
             ? log
             : "";
}

static Outcome describeDeath(int status, Symbols &symbols) {
  if (WIFSIGNALED(status) && WTERMSIG(status) == SIGPROF)
    return {Outcome::Status::Hung, "", "ran past its time limit"};
  if (WIFSIGNALED(status) && WTERMSIG(status) == SIGXFSZ)
    return {Outcome::Status::Hung, "", "wrote past its output limit"};
  Outcome outcome{
      Outcome::Status::Crashed, "",
      readLog() + (WIFSIGNALED(status)
                       ? describeSignal(WTERMSIG(status))
                       : text("exited with code {0}", WEXITSTATUS(status)))};
  // Frame 0 is the handler.
  for (int i = 1; i < mailbox->numFrames; ++i)
    if (StringRef name = symbols.nameOf(mailbox->frames[i]); !name.empty())
      outcome.stack += name.str() + '\n';
  return outcome;
}

int serve(const mlir::DialectRegistry &registry, AskMatchers askMatchers,
          Execute execute) {
  mailbox = allocateShared<Mailbox>().data();
  dup2(memfd_create("log", 0), STDERR_FILENO);
  rlimit logSize{maxLogBytes, maxLogBytes};
  setrlimit(RLIMIT_FSIZE, &logSize);
  recordStackOnCrash();
  // As mlir-opt does, so that every failed allocation reads alike.
  llvm::install_out_of_memory_new_handler();

  Session session(registry, askMatchers, execute);
  Symbols symbols;
  while (mailbox->state != Mailbox::State::Disconnected) {
    *mailbox = {};
    int child = fork(), status = 0;
    if (child == 0)
      answerRequests(session);
    if (child < 0 || waitpid(child, &status, 0) < 0)
      return 1;
    if (mailbox->state == Mailbox::State::Compiling) {
      Outcome outcome = describeDeath(status, symbols);
      outcome.course = mailbox->course;
      send(STDIN_FILENO, outcome);
    } else if (WIFSIGNALED(status)) {
      // A pass has damaged the heap. Its answer may or may not have gone out,
      // so later ones could be taken for those of other requests.
      return 1;
    }
    for (const auto &name : mailbox->dialects)
      session.context.getOrLoadDialect(name.data());
  }
  return 0;
}

} // namespace lockstep
