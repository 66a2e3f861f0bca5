// Threads that check programs and feed one collector.

#ifndef LOCKSTEP_FUZZERS_CREW_H
#define LOCKSTEP_FUZZERS_CREW_H

#include "support/Supervisor.h"
#include "triage/Collector.h"

#include <atomic>

namespace lockstep {

struct Progress {
  /// Counts a program by its first finding, or else its first result.
  const Result &add(const Report &report);

  int64_t programs = 0;
  /// Those that the compiler changed, and whose values were compared.
  int64_t checked = 0;
  /// Those that were broken on purpose, and those made by changing another.
  int64_t damaged = 0, mutants = 0;
  /// Those on which our dialects and upstream's were compared, and those of
  /// them on which they differ by accident.
  int64_t diffed = 0, disagreements = 0;
  /// Counterexamples from the solver that did not replay.
  int64_t rejectedModels = 0;
  /// Programs that were passed over as likely to meet a known fault. They are
  /// not among `programs`.
  int64_t avoided = 0;
  /// Faults that count towards no finding, as they were not reduced or did not
  /// show again.
  int64_t unreduced = 0;
  Tally verdicts;
  Clock::duration elapsed{};
};

/// What every job is given.
struct CrewOptions {
  std::string compiler = "upstream";
  ProcessLimits limits;
  Effort effort;
  unsigned numJobs = 1;
  /// After this long, a reduction gives what it has.
  Clock::duration maxReductionTime = std::chrono::minutes(1);
};

class Crew {
public:
  /// `onTick` is called a few times a second, on the thread that calls `run`.
  /// The work ends early, and keeps what it has, once `stop` is set.
  Crew(CrewOptions options, Collector &collector, const std::atomic<bool> &stop,
       std::function<void(const Progress &)> onTick)
      : options(std::move(options)), collector(collector), stop(stop),
        onTick(std::move(onTick)) {}

  /// Calls `work` once on each thread, with the job's number and a checker of
  /// its own. The first error stops all. `save` is called now and then, and at
  /// the end.
  Expected<Progress> run(function_ref<Error(unsigned, Checker &)> work,
                         function_ref<Error()> save = {});

  bool isStopping() const { return stop || hasFailed; }
  Clock::duration elapsed() const { return Clock::now() - start; }

  /// Calls `change` on the progress, under a lock.
  template <typename Change>
  auto record(Change change) {
    std::lock_guard lock(mutex);
    return change(progress);
  }
  /// Hands a fault to the collector, whose answer this gives.
  Expected<std::string> collect(Fault fault, const Origin &origin,
                                Checker &checker, function_ref<bool()> isOver);

  const CrewOptions options;
  Collector &collector;

private:
  const std::atomic<bool> &stop;
  std::function<void(const Progress &)> onTick;
  std::atomic<bool> hasFailed = false;
  Clock::time_point start;
  std::mutex mutex;
  /// Shared, so that a run can go on from where a crashed process was.
  Progress &progress = allocateShared<Progress>().front();
};

} // namespace lockstep

#endif // LOCKSTEP_FUZZERS_CREW_H
