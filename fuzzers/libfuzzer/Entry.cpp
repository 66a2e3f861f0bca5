// The entry point of each libFuzzer target. LOCKSTEP_TARGET is its name.

#include "fuzzers/Targets.h"
#include "triage/Store.h"

#include <cstdlib>

using namespace lockstep;

static FuzzTarget *target;

// libFuzzer and the sanitizers choose these names.
// NOLINTBEGIN(readability-identifier-naming, bugprone-reserved-identifier)

/// MLIR's libraries are not instrumented, so they would not lift the poison
/// that their inlined allocators lay in our code.
extern "C" const char *__asan_default_options() {
  return "allow_user_poisoning=0";
}

extern "C" int LLVMFuzzerInitialize(int *, char ***) {
  const char *compiler = std::getenv("LOCKSTEP_COMPILER"),
             *folder = std::getenv("LOCKSTEP_KNOWN");
  llvm::ExitOnError orExit("error: ", 2);
  static FuzzTarget only(LOCKSTEP_TARGET, compiler ? compiler : "own",
                         folder ? orExit(readIds(folder))
                                : llvm::StringSet<>());
  target = &only;
  if (folder)
    std::atexit([] {
      llvm::errs() << counted(target->numKnown, "known fault") << " skipped\n";
    });
  return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  if (Error error = target->run({data, size})) {
    llvm::errs() << toString(std::move(error)) << '\n';
    std::abort();
  }
  return 0;
}

// NOLINTEND(readability-identifier-naming, bugprone-reserved-identifier)
