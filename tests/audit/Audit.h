// The tests of this folder check the checker. docs/audit.md describes them.

#ifndef LOCKSTEP_TESTS_AUDIT_AUDIT_H
#define LOCKSTEP_TESTS_AUDIT_AUDIT_H

#include "fuzzers/ProgramSource.h"
#include "tests/Harness.h"

namespace lockstep {

/// How many times longer than usual a run is to be.
inline int64_t auditScale() {
  const char *given = std::getenv("LOCKSTEP_AUDIT_SCALE");
  int64_t scale = 1;
  if (given && (!llvm::to_integer(given, scale) || scale < 1))
    throw std::runtime_error("LOCKSTEP_AUDIT_SCALE is not a positive number");
  return scale;
}

/// Program number `program` of a family, with passes of ours.
inline Job auditedProgram(StringRef family, uint64_t program) {
  Checker &checker = checkerFor("own");
  Tape tape(/*seed=*/1, program);
  return ProgramSource(checker.compiler)
      .generate(*cantFail(findGenerator(family)), tape, *checker.context);
}

} // namespace lockstep

#endif // LOCKSTEP_TESTS_AUDIT_AUDIT_H
