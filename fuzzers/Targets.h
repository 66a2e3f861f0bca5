// What the libFuzzer targets do with their bytes. It is apart from their entry
// point so that the tests and `lockstep triage` can do the same.

#ifndef LOCKSTEP_FUZZERS_TARGETS_H
#define LOCKSTEP_FUZZERS_TARGETS_H

#include "fuzzers/ProgramSource.h"
#include "oracles/Checker.h"

#include "llvm/ADT/StringSet.h"

namespace lockstep {

/// The target that is not named after a family.
constexpr StringRef parserTarget = "parser";

/// The families, and the parser.
std::vector<StringRef> targetNames();

/// The test that a target reads from `bytes`. The parser's is a program of any
/// family with a few changes, and has no passes.
Job decodeTest(StringRef target, ArrayRef<uint8_t> bytes, ProgramSource &source,
               MLIRContext &context);

class FuzzTarget {
public:
  /// `compiler` is as for `Compiler::create`, but "own" runs in this process.
  /// Faults whose id is in `known` are no bugs.
  FuzzTarget(StringRef name, StringRef compiler, llvm::StringSet<> known = {});
  ~FuzzTarget();

  /// Fails if `bytes` show a bug, with the test and what is wrong with it.
  Error run(ArrayRef<uint8_t> bytes);

  /// How many known faults have come up.
  int64_t numKnown = 0;

private:
  struct Bench;
  Error checkPasses(const Job &job);

  std::string name, compilerName;
  llvm::StringSet<> known;
  std::unique_ptr<Bench> bench;
  int64_t numRuns = 0;
};

} // namespace lockstep

#endif // LOCKSTEP_FUZZERS_TARGETS_H
