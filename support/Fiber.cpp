#include "support/Fiber.h"

#include <new>
#include <sys/mman.h>
#include <utility>
#include <vector>

#if __has_feature(address_sanitizer)
#include <sanitizer/common_interface_defs.h>
#endif

namespace lockstep {

static constexpr size_t stackBytes = size_t{64} << 20, guardBytes = 1 << 16;

/// Pages cost nothing until they are used.
struct Fiber::Stack {
  Stack()
      : base(mmap(nullptr, stackBytes, PROT_READ | PROT_WRITE,
                  MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE | MAP_STACK, -1,
                  0)) {
    if (base == MAP_FAILED)
      throw std::bad_alloc();
    mprotect(base, guardBytes, PROT_NONE);
  }
  Stack(const Stack &) = delete;
  ~Stack() { munmap(base, stackBytes); }

  /// Mapping a stack and touching it anew costs more than a short run.
  static std::vector<std::unique_ptr<Stack>> &spares() {
    static thread_local std::vector<std::unique_ptr<Stack>> stacks;
    return stacks;
  }

  void *base;
};

namespace {
struct Cancellation : std::exception {};
} // namespace

// AddressSanitizer has to know which stack is in use.
#if __has_feature(address_sanitizer)
static void leaveFor(const stack_t &next, void **state) {
  __sanitizer_start_switch_fiber(state, next.ss_sp, next.ss_size);
}
static void arriveFrom(stack_t &last, void *state) {
  __sanitizer_finish_switch_fiber(state, const_cast<const void **>(&last.ss_sp),
                                  &last.ss_size);
}
#else
static void leaveFor(const stack_t &, void **) {}
static void arriveFrom(stack_t &, void *) {}
#endif

static void switchTo(ucontext_t &there, ucontext_t &here) {
  void *state = nullptr;
  leaveFor(there.uc_stack, &state);
  swapcontext(&here, &there);
  arriveFrom(there.uc_stack, state);
}

/// makecontext cannot pass a pointer.
static thread_local Fiber *entering;

Fiber::Fiber(std::function<void()> work) : work(std::move(work)) {
  if (Stack::spares().empty())
    Stack::spares().push_back(std::make_unique<Stack>());
  stack = std::move(Stack::spares().back());
  Stack::spares().pop_back();
  getcontext(&inside);
  inside.uc_stack = {stack->base, 0, stackBytes};
  inside.uc_link = &outside;
  makecontext(&inside, enter, 0);
}

Fiber::~Fiber() {
  if (state == State::Started) {
    state = State::Cancelled;
    switchTo(inside, outside);
  }
  Stack::spares().push_back(std::move(stack));
}

void Fiber::enter() {
  Fiber &fiber = *entering;
  arriveFrom(fiber.outside.uc_stack, nullptr);
  fiber.state = State::Started;
  try {
    fiber.work();
  } catch (...) {
    fiber.thrown = std::current_exception();
  }
  fiber.state = State::Done;
  leaveFor(fiber.outside.uc_stack, nullptr);
}

void Fiber::resume() {
  entering = this;
  switchTo(inside, outside);
  if (thrown)
    std::rethrow_exception(std::exchange(thrown, nullptr));
}

void Fiber::pause() {
  switchTo(outside, inside);
  if (state == State::Cancelled)
    throw Cancellation();
}

} // namespace lockstep
