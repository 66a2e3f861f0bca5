#ifndef LOCKSTEP_TRIAGE_COLLECTOR_H
#define LOCKSTEP_TRIAGE_COLLECTOR_H

#include "triage/Store.h"

#include <mutex>

namespace lockstep {

/// Turns a stream of faults into findings. Threads may share it.
///
/// Reducing is what makes causes comparable, and it is costly. So a fault is
/// reduced only if it does not look like one that was reduced before. Different
/// miscompiles can look alike, so the 2nd, 4th, 8th and so on are reduced too.
class Collector {
public:
  struct Finding {
    Cause cause;
    std::string message;
    bool isOnBadInput;
    int64_t count = 0;
    /// How much of `count` the store knows of.
    int64_t saved = 0;
  };

  explicit Collector(Store store) : store(std::move(store)) {}

  /// Reduces until `deadline` at the latest. Returns the finding if it is new.
  Expected<std::optional<Finding>> add(Fault fault, const Origin &origin,
                                       Checker &checker,
                                       Clock::time_point deadline);
  Error saveCounts();

  /// Miscompiles first, and faults on ill-formed input last.
  std::vector<Finding> findings() const;
  /// How many faults did not show again in a fresh process.
  int64_t numFlaky() const;

  const Store store;

private:
  mutable std::mutex mutex;
  std::map<Cause, Finding> byCause;
  /// The faults that look alike before they are reduced.
  struct Lookalikes {
    uint64_t count = 0;
    /// That of the last one reduced. Empty while the first is being reduced.
    std::optional<Cause> cause;
  };
  std::map<Cause, Lookalikes> byLook;
  int64_t flaky = 0;
};

} // namespace lockstep

#endif // LOCKSTEP_TRIAGE_COLLECTOR_H
