#ifndef LOCKSTEP_TESTS_AUDIT_MUTATORS_H
#define LOCKSTEP_TESTS_AUDIT_MUTATORS_H

#include "support/LLVM.h"

namespace lockstep {

/// A way to damage a compiler's output: a rewrite of one line of its generic
/// form. The result need not be valid.
struct Mutator {
  StringRef family, name;
  /// A regular expression, and what replaces its match.
  std::string pattern, replacement;
};

ArrayRef<Mutator> mutators();

} // namespace lockstep

#endif // LOCKSTEP_TESTS_AUDIT_MUTATORS_H
