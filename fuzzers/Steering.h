// Spending a campaign's time on what it does not know yet.

#ifndef LOCKSTEP_FUZZERS_STEERING_H
#define LOCKSTEP_FUZZERS_STEERING_H

#include "triage/Cause.h"

namespace lockstep {

/// The names of the ops, attributes and types in `text`, and `?` if it has a
/// dynamic size. Sorted, and each once.
SmallVector<StringRef> wordsOf(StringRef text);

/// Learns which passes die on which words, and passes over most programs that
/// have such a pair. A pass that dies leaves nothing to compare, and so hides
/// whatever else is wrong with it and with the passes after it.
class Steering {
public:
  /// The share of the programs like `job` that are worth checking. Never 0.
  double shareOf(const Job &job) const;
  void learn(const Job &job, const Report &report);

private:
  struct Record {
    uint32_t tries = 0;
    /// In units of one program's time.
    uint64_t waste = 0;
  };
  DenseMap<uint64_t, Record> records;
};

/// Chooses the faults to reduce. Reducing is what tells causes apart, and it is
/// costly. So of the faults that look alike, ever fewer are reduced.
class Sieve {
public:
  /// `look` is the cause as it seems before reducing.
  bool admits(const Cause &look);

private:
  struct Lookalikes {
    int64_t count = 0, next = 0;
  };
  std::map<Cause, Lookalikes> byLook;
};

} // namespace lockstep

#endif // LOCKSTEP_FUZZERS_STEERING_H
