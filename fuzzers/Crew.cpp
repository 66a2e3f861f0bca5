#include "fuzzers/Crew.h"

#include "support/Threads.h"

#include <condition_variable>
#include <sched.h>

namespace lockstep {

using namespace std::chrono_literals;

static constexpr auto tickInterval = 200ms;
static constexpr auto saveInterval = 5s;

const Result &Progress::add(const Report &report) {
  const Result &result =
      report.finding() ? *report.finding() : report.results.front();
  ++programs;
  checked += llvm::any_of(report.results, std::mem_fn(&Result::isCompared));
  rejectedModels += result.isModelRejected;
  verdicts.add(result.verdict);
  return result;
}

Expected<std::string> Crew::collect(Fault fault, const Origin &origin,
                                    Checker &checker,
                                    function_ref<bool()> isOver) {
  Clock::time_point deadline = Clock::now() + options.maxReductionTime;
  Expected<std::string> folder =
      collector.add(std::move(fault), origin, checker,
                    [&] { return isOver() || Clock::now() > deadline; });
  if (folder && folder->empty())
    record([](Progress &progress) { ++progress.unreduced; });
  return folder;
}

Expected<Progress> Crew::run(function_ref<Error(unsigned, Checker &)> work,
                             function_ref<Error()> save) {
  start = Clock::now() - progress.elapsed;
  std::optional<Error> failure;
  auto fail = [&](Error error) {
    // The first failure is the cause, and the others would repeat it.
    if (error && !hasFailed.exchange(true))
      failure.emplace(std::move(error));
    else
      consumeError(std::move(error));
  };
  auto runJob = [&](unsigned job) -> Error {
    // An answer then does not interrupt the worker in the middle of a batch.
    sched_param noPriority{};
    sched_setscheduler(0, SCHED_BATCH, &noPriority);
    auto compiler = Compiler::create(options.compiler, options.limits);
    if (!compiler)
      return compiler.takeError();
    Checker checker(**compiler, options.effort);
    return work(job, checker);
  };

  unsigned numRunning = options.numJobs;
  std::condition_variable jobEnded;
  std::vector<llvm::thread> threads;
  for (unsigned job : llvm::seq(options.numJobs))
    threads.push_back(startDeepThread([&, job] {
      fail(runJob(job));
      std::lock_guard lock(mutex);
      --numRunning;
      jobEnded.notify_one();
    }));

  Clock::duration savedAt{};
  for (bool isDone = false; !isDone;) {
    std::unique_lock lock(mutex);
    isDone =
        jobEnded.wait_for(lock, tickInterval, [&] { return numRunning == 0; });
    progress.elapsed = elapsed();
    Progress snapshot = progress;
    lock.unlock();
    onTick(snapshot);
    if (isDone || elapsed() > savedAt + saveInterval) {
      fail(collector.saveCounts());
      if (save)
        fail(save());
      savedAt = elapsed();
    }
  }
  for (llvm::thread &thread : threads)
    thread.join();
  if (failure)
    return std::move(*failure);
  return progress;
}

} // namespace lockstep
