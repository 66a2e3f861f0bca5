#include "fuzzers/Campaign.h"

#include "compilers/TestFile.h"
#include "oracles/Diff.h"
#include "support/Threads.h"

#include <condition_variable>

namespace lockstep {

using namespace std::chrono_literals;

static constexpr unsigned programsPerBatch = 128, batchesPerContext = 32;
/// One program in this many is broken on purpose. It and one more are diffed.
static constexpr unsigned damageInterval = 64;
/// Of each sort of program that is kept for inspection.
static constexpr int64_t maxKept = 20;
static constexpr auto maxReductionTime = 5s;

/// One thread of a campaign, with a compiler of its own.
class Campaign::Runner {
public:
  Runner(Campaign &campaign, Compiler &compiler)
      : campaign(campaign), options(campaign.options),
        checker(compiler, options.effort), source(compiler) {}

  Error run() {
    for (unsigned batch = 1; !campaign.isOver(); ++batch) {
      if (Error error =
              runBatch(campaign.nextProgram.fetch_add(programsPerBatch)))
        return error;
      if (batch % batchesPerContext == 0)
        checker.renewContext();
    }
    return Error::success();
  }

private:
  const Generator &familyOf(uint64_t program) const {
    return *options.families[program % options.families.size()];
  }
  /// Where the program stands in its family's cycle of damaged and diffed ones.
  unsigned phaseOf(uint64_t program) const {
    return (program / options.families.size() + 1) % damageInterval;
  }

  Error runBatch(uint64_t first);
  Error check(const Job &job, uint64_t program);
  Error diff(const Job &job, uint64_t program);
  void steer(const Job &job, const Report &report);
  Error keep(StringRef subfolder, int64_t count, uint64_t program,
             const Job &job, StringRef why);

  Campaign &campaign;
  const CampaignOptions &options;
  Checker checker;
  ProgramSource source;
};

Error Campaign::Runner::runBatch(uint64_t first) {
  if (std::lock_guard lock(campaign.mutex); true)
    for (const Pipeline::Pass &pass : campaign.avoided)
      source.avoid(pass);
  std::vector<Job> jobs;
  for (uint64_t program : llvm::seq(first, first + programsPerBatch)) {
    Tape tape(options.seed, program);
    Job &job = jobs.emplace_back(
        source.generate(familyOf(program), tape, *checker.context));
    if (phaseOf(program) == 0)
      job.text = damage(job.text, tape);
  }
  checker.compiler.prefetch(jobs);
  for (auto [i, job] : llvm::enumerate(jobs)) {
    if (campaign.isOver())
      break;
    if (Error error = joinErrors(check(job, first + i), diff(job, first + i)))
      return error;
  }
  return Error::success();
}

Error Campaign::Runner::keep(StringRef subfolder, int64_t count,
                             uint64_t program, const Job &job, StringRef why) {
  if (count > maxKept)
    return Error::success();
  return campaign.collector.store.keep(
      subfolder, text("{0}-{1}.mlir", options.seed, program),
      withRunLine(job.pipeline, text("// {0}\n{1}", why, job.text)));
}

/// A pass that the compiler lacks, or that hangs, would eat the campaign's
/// time.
void Campaign::Runner::steer(const Job &job, const Report &report) {
  for (auto [i, pass] : llvm::enumerate(job.pipeline.passes)) {
    bool hangs = report.finding() &&
                 report.finding()->verdict == Verdict::Hang &&
                 i + 1 == report.numPasses;
    if (hangs || (report.isBadUsage &&
                  checker.check("", job.pipeline.slice(i, 1)).isBadUsage)) {
      std::lock_guard lock(campaign.mutex);
      campaign.avoided.push_back(pass);
    }
  }
}

Error Campaign::Runner::check(const Job &job, uint64_t program) {
  if (std::lock_guard lock(campaign.mutex);
      llvm::any_of(job.pipeline.passes, [&](const Pipeline::Pass &pass) {
        return llvm::is_contained(campaign.avoided, pass);
      }))
    return Error::success();
  bool mayProve = checker.solver.timeSpent <=
                  (Clock::now() - campaign.start) * options.solverShare;
  checker.effort.solverTimeout = mayProve ? options.effort.solverTimeout : 0ms;
  Report report = checker.check(job.text, job.pipeline);
  steer(job, report);
  if (report.isBadUsage || report.results.empty() || campaign.isStopping)
    return Error::success();

  const Result &result =
      report.finding() ? *report.finding() : report.results.front();
  std::unique_lock lock(campaign.mutex);
  Progress &progress = campaign.progress;
  ++progress.programs;
  progress.checked += result.isCompared;
  progress.damaged += phaseOf(program) == 0;
  progress.rejectedModels += result.isModelRejected;
  progress.verdicts.add(result.verdict);
  if (result.verdict == Verdict::InternalError)
    return result.function.empty()
               ? llvm::createStringError(result.message)
               : keep("internal-errors", progress.verdicts[result.verdict],
                      program, job, result.message);
  lock.unlock();
  if (!report.finding())
    return Error::success();

  auto finding = campaign.collector.add(
      {job, std::move(report)},
      {familyOf(program).family.str(), options.seed, program}, checker,
      Clock::now() + maxReductionTime);
  if (finding && *finding) {
    lock.lock();
    campaign.unannounced.push_back(**finding);
  }
  return finding.takeError();
}

Error Campaign::Runner::diff(const Job &job, uint64_t program) {
  if (phaseOf(program) > 1 || checker.compiler.name != "upstream")
    return Error::success();
  std::vector<Disagreement> found = diffDialects(job.text, checker);
  auto accident = llvm::find_if(
      found, [](const Disagreement &one) { return one.reason.empty(); });
  std::lock_guard lock(campaign.mutex);
  ++campaign.progress.diffed;
  if (accident == found.end() || campaign.isStopping)
    return Error::success();
  return keep("disagreements", ++campaign.progress.disagreements, program, job,
              text("{0}: {1}", accident->aspect, accident->message));
}

bool Campaign::isOver() {
  std::lock_guard lock(mutex);
  progress.elapsed = Clock::now() - start;
  return isStopping || progress.elapsed >= options.duration ||
         progress.checked >= options.maxChecked;
}

Expected<Progress> Campaign::run(const Observer &observer,
                                 const std::atomic<bool> &stop) {
  start = Clock::now();
  Error failure = Error::success();
  auto fail = [&](Error error) {
    std::lock_guard lock(mutex);
    // The first failure is the cause, and the others would repeat it.
    if (error && !isStopping.exchange(true) && !failure)
      failure = std::move(error);
    else
      consumeError(std::move(error));
  };
  unsigned numRunning = options.numJobs;
  std::condition_variable jobEnded;
  std::vector<llvm::thread> threads;
  while (threads.size() < options.numJobs)
    threads.push_back(startDeepThread([&] {
      auto compiler = Compiler::create(options.compiler, options.limits);
      fail(compiler ? Runner(*this, **compiler).run() : compiler.takeError());
      std::lock_guard lock(mutex);
      --numRunning;
      jobEnded.notify_one();
    }));

  for (bool isDone = false; !isDone;) {
    std::unique_lock lock(mutex);
    isDone = jobEnded.wait_for(lock, 200ms, [&] { return numRunning == 0; });
    Progress snapshot = progress;
    auto news = std::exchange(unannounced, {});
    lock.unlock();
    if (stop)
      isStopping = true;
    llvm::for_each(news, observer.onFinding);
    observer.onTick(snapshot);
    fail(collector.saveCounts());
  }
  for (llvm::thread &thread : threads)
    thread.join();
  if (failure)
    return failure;
  return progress;
}

} // namespace lockstep
