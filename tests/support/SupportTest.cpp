#include "support/ChildProcess.h"
#include "support/Indices.h"
#include "tests/Harness.h"

#include <csignal>

namespace lockstep {
namespace {

using enum ProcessResult::Ending;

PROPERTY(Indices, PositionsComeInRowMajorOrder) {
  Ints shape(draw(0, 4));
  for (int64_t &extent : shape)
    extent = draw(0, 4);
  int64_t next = 0;
  forEachPosition(shape, [&](ArrayRef<int64_t> position) {
    RC_ASSERT(linearize(position, shape) == next);
    RC_ASSERT(llvm::equal(delinearize(next++, shape), position));
  });
  RC_ASSERT(next == volume(shape));
}

TEST(Indices, VolumeSaturates) {
  EXPECT_EQ(volume({1LL << 40, 1LL << 40}), INT64_MAX);
  EXPECT_EQ(volume({1LL << 40, 1LL << 40, 0}), 0);
}

ProcessResult shell(const std::string &script, StringRef input = "",
                    const ProcessLimits &limits = {}) {
  return cantFail(runProcess({"sh", "-c", script}, input, limits));
}

TEST(ChildProcess, PassesLargeInputAndBothOutputs) {
  std::string input(1 << 20, 'x');
  ProcessResult result = shell("cat; echo oops >&2; exit 3", input);
  EXPECT_EQ(result.ending, Exited);
  EXPECT_EQ(result.code, 3);
  EXPECT_TRUE(result.output == input);
  EXPECT_EQ(result.errors, "oops\n");
}

TEST(ChildProcess, ReportsHowItEnded) {
  EXPECT_EQ(shell("kill -SEGV $$").code, SIGSEGV);
  EXPECT_EQ(shell("sleep 100", "", {.time = Milliseconds(50)}).ending,
            TimedOut);
  EXPECT_EQ(shell("yes", "", {.outputBytes = 1 << 20}).ending, Flooded);
  EXPECT_EQ(shell("ulimit -d", "", {.memoryBytes = 64 << 20}).output,
            "65536\n");
}

TEST(ChildProcess, DoesNotWaitForWhatItLeftRunning) {
  EXPECT_EQ(shell("sleep 1000 & echo done").output, "done\n");
}

TEST(ChildProcess, NamesAMissingProgram) {
  EXPECT_EQ(toString(runProcess({"/no/such/tool"}, "", {}).takeError()),
            "cannot run '/no/such/tool': no such executable");
}

} // namespace
} // namespace lockstep
