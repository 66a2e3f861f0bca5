// Generating programs, checking them and collecting what goes wrong, on several
// threads until the time is up.

#ifndef LOCKSTEP_FUZZERS_CAMPAIGN_H
#define LOCKSTEP_FUZZERS_CAMPAIGN_H

#include "fuzzers/ProgramSource.h"
#include "triage/Collector.h"

#include <atomic>

namespace lockstep {

struct CampaignOptions {
  std::vector<const Generator *> families;
  std::string compiler = "upstream";
  ProcessLimits limits;
  Effort effort;
  /// The share of the time, from 0 to 1, that may go to the solver.
  double solverShare = 0.1;
  uint64_t seed = 0;
  unsigned numJobs = 1;
  /// It ends after this long, or when this many programs have been checked.
  Clock::duration duration = Clock::duration::max() / 2;
  int64_t maxChecked = INT64_MAX;
};

struct Progress {
  int64_t programs = 0;
  /// Those that the compiler changed, and whose values were compared.
  int64_t checked = 0;
  /// Those that were broken on purpose.
  int64_t damaged = 0;
  /// Those on which our dialects and upstream's were compared, and those of
  /// them on which they differ by accident.
  int64_t diffed = 0, disagreements = 0;
  /// Counterexamples from the solver that did not replay.
  int64_t rejectedModels = 0;
  Tally verdicts;
  Clock::duration elapsed{};
};

class Campaign {
public:
  /// Both are called on the thread that called `run`.
  struct Observer {
    std::function<void(const Progress &)> onTick;
    std::function<void(const Collector::Finding &)> onFinding;
  };

  Campaign(CampaignOptions options, Collector &collector)
      : options(std::move(options)), collector(collector) {}

  /// Also ends, and keeps what it has, once `stop` is set.
  Expected<Progress> run(const Observer &observer,
                         const std::atomic<bool> &stop);

private:
  class Runner;

  bool isOver();

  CampaignOptions options;
  Collector &collector;
  Clock::time_point start;
  std::atomic<uint64_t> nextProgram = 0;
  std::atomic<bool> isStopping = false;

  /// Guards what follows.
  std::mutex mutex;
  Progress progress;
  std::vector<Collector::Finding> unannounced;
  std::vector<Pipeline::Pass> avoided;
};

} // namespace lockstep

#endif // LOCKSTEP_FUZZERS_CAMPAIGN_H
