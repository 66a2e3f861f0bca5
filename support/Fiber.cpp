#include "support/Fiber.h"

#include <new>
#include <sys/mman.h>
#include <utility>
#include <vector>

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
    swapcontext(&outside, &inside);
  }
  Stack::spares().push_back(std::move(stack));
}

void Fiber::enter() {
  Fiber &fiber = *entering;
  fiber.state = State::Started;
  try {
    fiber.work();
  } catch (...) {
    fiber.thrown = std::current_exception();
  }
  fiber.state = State::Done;
}

void Fiber::resume() {
  entering = this;
  swapcontext(&outside, &inside);
  if (thrown)
    std::rethrow_exception(std::exchange(thrown, nullptr));
}

void Fiber::pause() {
  swapcontext(&inside, &outside);
  if (state == State::Cancelled)
    throw Cancellation();
}

} // namespace lockstep
