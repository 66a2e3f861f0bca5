#include "triage/Collector.h"

#include "triage/Reducer.h"
#include "triage/Render.h"

namespace lockstep {

/// Whether the fault shows in a compiler that has seen nothing else.
static Expected<bool> reproduces(const Fault &fault, const Compiler &original) {
  auto fresh = Compiler::create(original.name, original.limits);
  if (!fresh)
    return fresh.takeError();
  Report report = Checker(**fresh, {.explains = false})
                      .check(fault.job.text, fault.job.pipeline);
  return report.finding() &&
         report.finding()->verdict == fault.result().verdict;
}

Expected<std::optional<Collector::Finding>>
Collector::add(Fault fault, const Origin &origin, Checker &checker,
               Clock::time_point deadline) {
  Cause rough = Cause::of(fault, checker);
  std::unique_lock lock(mutex);
  if (Lookalikes &alike = byLook[rough];
      ++alike.count > 1 && (rough.verdict != Verdict::Miscompile ||
                            !llvm::has_single_bit(alike.count))) {
    if (alike.cause)
      ++byCause.at(*alike.cause).count;
    return std::nullopt;
  }

  lock.unlock();
  fault = reduce(std::move(fault), checker, deadline);
  Cause cause = Cause::of(fault, checker);
  lock.lock();
  bool isNew = !byCause.contains(cause);
  if (isNew) {
    lock.unlock();
    Expected<bool> isSolid = reproduces(fault, checker.compiler);
    if (!isSolid)
      return isSolid.takeError();
    if (Error error = *isSolid
                          ? store.add(cause, fault, origin, checker.compiler)
                          : Error::success())
      return error;
    lock.lock();
    if (!*isSolid) {
      ++flaky;
      byLook.erase(rough);
      return std::nullopt;
    }
    isNew = byCause
                .try_emplace(cause, cause, headline(fault.result()),
                             fault.result().isOnBadInput)
                .second;
  }
  byLook[rough].cause = cause;
  ++byCause.at(cause).count;
  return isNew ? std::optional(byCause.at(cause)) : std::nullopt;
}

Error Collector::saveCounts() {
  std::lock_guard lock(mutex);
  for (auto &[cause, finding] : byCause)
    if (int64_t unsaved =
            finding.count - std::exchange(finding.saved, finding.count))
      if (Error error = store.raiseCount(cause.id(), unsaved))
        return error;
  return Error::success();
}

std::vector<Collector::Finding> Collector::findings() const {
  std::lock_guard lock(mutex);
  std::vector<Finding> all;
  llvm::append_range(all, llvm::make_second_range(byCause));
  std::ranges::sort(all, {}, [](const Finding &finding) {
    return std::tie(finding.isOnBadInput, finding.cause);
  });
  return all;
}

int64_t Collector::numFlaky() const {
  std::lock_guard lock(mutex);
  return flaky;
}

} // namespace lockstep
