#ifndef LOCKSTEP_TRIAGE_COLLECTOR_H
#define LOCKSTEP_TRIAGE_COLLECTOR_H

#include "triage/Store.h"

#include <mutex>

namespace lockstep {

/// How many fresh processes have to show a fault for it not to be flaky.
constexpr int numConfirmations = 3;

/// Checks `job` in a compiler that has seen nothing else.
Expected<Report> checkAfresh(const Job &job, const Checker &like,
                             const ProcessLimits &limits);

/// Turns a stream of faults into findings. Threads may share it.
class Collector {
public:
  /// `limits` are for confirming faults; a worker keeps the ones that it had.
  Collector(Store store, const ProcessLimits &limits);

  /// Reduces `fault`, confirms it and files it under its cause. One whose
  /// symptom alone names a finding only raises that finding's count. Returns
  /// the finding's folder, or nothing if the fault was set aside half reduced,
  /// or came from the state that a campaign's worker was in.
  Expected<std::string> add(Fault fault, const Origin &origin, Checker &checker,
                            function_ref<bool()> isOver);
  /// Tells the store of the repeats that it has not heard of.
  Error saveCounts();
  /// Takes over what a forked copy of this collector has told the store.
  Error recall();

  /// By rank, with the counts of this run alone.
  std::vector<Finding> findings() const;
  size_t numFindings() const;
  /// The findings that have come up since the last call.
  std::vector<Finding> takeNews();

  const Store store;

private:
  struct Entry {
    Finding finding;
    /// How much of its count the store knows of.
    int64_t saved = 0;
  };

  // The caller of these two holds the lock.
  Entry *countRepeat(const Cause &symptom, const Result &result);
  void takeNotes() const;

  /// Null if the fault is not the program's.
  Expected<Entry *> file(const Fault &fault, const Origin &origin,
                         Checker &checker);

  ProcessLimits limits;
  mutable std::mutex mutex;
  /// By the finding's folder.
  std::map<std::string, Entry> entries;
  std::map<Cause, Entry *> bySymptom;
  std::vector<Finding> news;
  /// For `recall`: a file in memory with the saved count of each folder.
  Descriptor notes;
};

} // namespace lockstep

#endif // LOCKSTEP_TRIAGE_COLLECTOR_H
