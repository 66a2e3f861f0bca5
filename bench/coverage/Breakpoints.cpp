// Block coverage for a program that was built without it. Preloaded into
// lockstep-worker, this puts a breakpoint on each block, and takes it off the
// first time that it is reached. It needs x86-64.
//
// $LOCKSTEP_BLOCKS names a file of the blocks' addresses in ascending order, in
// hexadecimal. $LOCKSTEP_HITS names a file of one byte for each block, which
// all workers share and which becomes 1 when the block is reached.

#include <algorithm>
#include <csignal>
#include <cstdint>
#include <cstdlib>
#include <dlfcn.h>
#include <fcntl.h>
#include <fstream>
#include <pthread.h>
#include <sys/mman.h>
#include <unistd.h>
#include <vector>

static constexpr char breakpoint = '\xcc';

namespace {
struct Block {
  char *code;
  char original;
};
} // namespace

static std::vector<Block> *blocks;
static char *hits;

static void onTrap(int, siginfo_t *, void *context) {
  greg_t &next = static_cast<ucontext_t *>(context)->uc_mcontext.gregs[REG_RIP];
  auto block = std::ranges::lower_bound(*blocks, next - 1, {}, [](Block one) {
    return reinterpret_cast<greg_t>(one.code);
  });
  if (block == blocks->end() || reinterpret_cast<greg_t>(block->code) != --next)
    std::abort();
  *block->code = block->original;
  hits[block - blocks->begin()] = 1;
}

/// Keeps the worker from putting a handler of its own in the place of ours.
extern "C" int sigaction(int signal, const struct sigaction *action,
                         struct sigaction *old) noexcept {
  static auto *real =
      reinterpret_cast<decltype(sigaction) *>(dlsym(RTLD_NEXT, "sigaction"));
  bool isOurs = action && action->sa_sigaction == onTrap;
  return real(signal, signal == SIGTRAP && !isOurs ? nullptr : action, old);
}

/// The worker forks a child after each crash, which should not meet them again.
static void liftReached() {
  for (size_t i = 0; i < blocks->size(); ++i)
    if (Block block = (*blocks)[i]; hits[i] && *block.code != block.original)
      *block.code = block.original;
}

[[gnu::constructor]] static void setBreakpoints() {
  blocks = new std::vector<Block>;
  std::ifstream list(std::getenv("LOCKSTEP_BLOCKS"));
  const uintptr_t pageSize = getpagesize();
  for (void *address; list >> address;) {
    auto *code = static_cast<char *>(address);
    mprotect(code - reinterpret_cast<uintptr_t>(code) % pageSize, 1,
             PROT_READ | PROT_WRITE | PROT_EXEC);
    blocks->push_back({code, *code});
    *code = breakpoint;
  }
  hits = static_cast<char *>(
      mmap(nullptr, blocks->size(), PROT_READ | PROT_WRITE, MAP_SHARED,
           open(std::getenv("LOCKSTEP_HITS"), O_RDWR | O_CLOEXEC), 0));
  struct sigaction action{};
  action.sa_sigaction = onTrap;
  action.sa_flags = SA_SIGINFO;
  sigaction(SIGTRAP, &action, nullptr);
  pthread_atfork(liftReached, nullptr, nullptr);
}
