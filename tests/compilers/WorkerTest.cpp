#include "tests/Harness.h"

#include <csignal>
#include <fstream>
#include <unistd.h>

namespace lockstep {
namespace {

/// The youngest child of a thread, or 0.
int lastChildOf(int process, int thread) {
  std::ifstream children(text("/proc/{0}/task/{1}/children", process, thread));
  int child = 0;
  for (int next = 0; children >> next;)
    child = next;
  return child;
}

TEST(Worker, AnswersEachRequestAfterItsChildDiedBetweenTwo) {
  auto compiler = cantFail(Compiler::create("upstream", {}));
  auto echoes = [&](StringRef name) {
    Outcome outcome =
        compiler->compile(text("func.func private @{0}()", name), {});
    return StringRef(outcome.output).contains(name);
  };
  ASSERT_TRUE(echoes("first"));
  int worker = lastChildOf(getpid(), gettid()),
      child = lastChildOf(worker, worker);
  ASSERT_GT(child, 0);
  kill(child, SIGKILL);
  EXPECT_TRUE(echoes("second"));
  EXPECT_TRUE(echoes("third"));
}

} // namespace
} // namespace lockstep
