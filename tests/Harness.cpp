#include "tests/Harness.h"

#include "reference/terms/TermArena.h"
#include "support/Threads.h"

namespace lockstep {

namespace {
struct Bench {
  explicit Bench(StringRef name)
      : compiler(cantFail(
            Compiler::create(name, {.time = std::chrono::seconds(3)}))),
        checker(*compiler, {.solverTimeout = std::chrono::minutes(1),
                            .crossChecks = true}) {}

  std::unique_ptr<Compiler> compiler;
  Checker checker;
};
} // namespace

static std::map<std::string, Bench> benches;

Checker &checkerFor(const std::string &compiler) {
  return benches.try_emplace(compiler, compiler).first->second.checker;
}

Module parse(StringRef text) {
  Module module = Module::read(text, ownRelease, *checkerFor("own").context);
  if (const Complaint *complaint = module.anyComplaint())
    throw std::runtime_error(complaint->message + " in\n" + text.str());
  return module;
}

std::string compile(const std::string &compiler, StringRef text,
                    StringRef pipeline) {
  Outcome outcome = checkerFor(compiler).compiler.compile(
      text, cantFail(Pipeline::parse(pipeline)));
  if (!outcome.isDone())
    throw std::runtime_error(outcome.errors + " in\n" + text.str());
  return outcome.output;
}

Result compare(StringRef before, StringRef after) {
  return checkerFor("upstream").compare(before, after).results.at(0);
}

} // namespace lockstep

int main(int argc, char **argv) {
  testing::InitGoogleTest(&argc, argv);
  int status = 1;
  lockstep::startDeepThread([&] {
    lockstep::TermArena arena;
    status = RUN_ALL_TESTS();
    lockstep::benches.clear();
  }).join();
  return status;
}
