#ifndef LOCKSTEP_SUPPORT_FIBER_H
#define LOCKSTEP_SUPPORT_FIBER_H

#include <exception>
#include <functional>
#include <memory>
#include <ucontext.h>

namespace lockstep {

/// A function with a stack of its own, which can pause anywhere below its
/// entry.
class Fiber {
public:
  explicit Fiber(std::function<void()> work);
  Fiber(const Fiber &) = delete;
  /// Unwinds the stack if the function has paused.
  ~Fiber();

  /// Runs the function until it pauses or ends. Throws what it throws.
  void resume();
  /// Called by the function.
  void pause();
  bool isDone() const { return state == State::Done; }

private:
  enum class State : uint8_t { New, Started, Cancelled, Done };
  struct Stack;

  static void enter();

  std::function<void()> work;
  std::unique_ptr<Stack> stack;
  ucontext_t inside{}, outside{};
  State state = State::New;
  std::exception_ptr thrown;
};

} // namespace lockstep

#endif // LOCKSTEP_SUPPORT_FIBER_H
