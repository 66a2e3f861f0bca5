// What a campaign still knows after Lockstep itself has crashed.

#ifndef LOCKSTEP_FUZZERS_LOGBOOK_H
#define LOCKSTEP_FUZZERS_LOGBOOK_H

#include "fuzzers/Crew.h"

#include "llvm/Support/PrettyStackTrace.h"

namespace lockstep {

/// Where one job stands. It lives in shared memory.
struct Logbook {
  /// While one of these lives, a crash of its thread is put down to the job.
  struct Watch : llvm::PrettyStackTraceEntry {
    explicit Watch(Logbook &logbook) : logbook(logbook) {}
    void print(raw_ostream &out) const override;
    Logbook &logbook;
  };

  /// Notes what the job is working on.
  void hold(const Job &job);
  void release() { input[0] = '\0'; }

  /// How many steps the job has left behind: seeds first, and then batches.
  uint64_t numSteps;
  int64_t numChecked;
  /// The number of the first program that is in none of its batches so far.
  std::atomic<uint64_t> reached;
  bool hasCrashed;
  /// With its RUN line. A longer one is cut.
  std::array<char, 1 << 20> input;
};

/// Of each sort of program that is kept for inspection.
constexpr int64_t maxKept = 20;

/// Counts a crash, keeps the program that it came with, and has its job skip
/// the rest of that step. Returns whether the campaign is worth going on with.
Expected<bool> recoverFromCrash(MutableArrayRef<Logbook> logbooks, Crew &crew,
                                uint64_t seed);

} // namespace lockstep

#endif // LOCKSTEP_FUZZERS_LOGBOOK_H
