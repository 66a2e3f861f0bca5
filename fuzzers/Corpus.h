// The tests that made a compiler do something new.

#ifndef LOCKSTEP_FUZZERS_CORPUS_H
#define LOCKSTEP_FUZZERS_CORPUS_H

#include "triage/Store.h"

#include "llvm/ADT/StringMap.h"

namespace lockstep {

/// A test is a family's tape, or a program that descends from one of the
/// user's. Each is a file in `corpus/GROUP/` of the store, named after what was
/// new about it, so campaigns that share a folder do not pile up equals.
class Corpus {
public:
  static Expected<Corpus> load(const Store &store);

  /// What can be seen of a compilation from outside: which passes made or
  /// removed which ops, and miscompiled next to which. Returns one of those
  /// that has not been seen before, if there is one.
  std::optional<uint64_t> findNovelty(const Job &job, const Report &report);
  Error add(StringRef group, uint64_t novelty, std::string test,
            const Store &store);

  ArrayRef<std::string> operator[](StringRef group) { return groups[group]; }

private:
  llvm::StringMap<std::vector<std::string>> groups;
  DenseSet<uint64_t> seen;
};

} // namespace lockstep

#endif // LOCKSTEP_FUZZERS_CORPUS_H
