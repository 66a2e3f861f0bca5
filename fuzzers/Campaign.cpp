#include "fuzzers/Campaign.h"

#include "compilers/Batch.h"
#include "compilers/TestFile.h"
#include "fuzzers/Breeder.h"
#include "fuzzers/Logbook.h"
#include "fuzzers/Steering.h"
#include "oracles/Diff.h"
#include "support/Random.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/SaveAndRestore.h"

#include <malloc.h>

namespace lockstep {

using namespace std::chrono_literals;

static constexpr uint64_t programsPerBatch = 128, batchesPerContext = 32;
/// A job gives up after this many programs in a row that it could not compile.
static constexpr int64_t maxFruitless = 100 * programsPerBatch;

namespace {
/// One job of a campaign.
class Runner {
public:
  Runner(const CampaignOptions &options, Crew &crew, unsigned job,
         Logbook &logbook, Checker &checker, Breeder &breeder)
      : options(options), crew(crew), job(job), logbook(logbook),
        checker(checker), breeder(breeder),
        quota(options.maxChecked / crew.options.numJobs +
              (job < options.maxChecked % crew.options.numJobs)) {}

  /// Goes on from where the logbook says. The campaign's first program has the
  /// number `first`.
  Error run(uint64_t first);

private:
  bool isOutOfTime() const {
    return crew.isStopping() || crew.elapsed() >= options.duration;
  }
  bool isOver() const { return isOutOfTime() || logbook.numChecked >= quota; }
  bool isAvoided(const Specimen &specimen) const;

  Error runBatch(std::vector<Specimen> specimens);
  Report examine(const Specimen &specimen, std::optional<Outcome> outcome);
  Error check(const Specimen &specimen, std::optional<Outcome> outcome);
  Error onBadUsage(const Specimen &specimen, const Report &report);
  Error diff(const Specimen &specimen);
  Error keep(StringRef subfolder, int64_t count, const Specimen &specimen,
             StringRef why);

  const CampaignOptions &options;
  Crew &crew;
  unsigned job;
  Logbook &logbook;
  Checker &checker;
  Breeder &breeder;
  Steering steering;
  Sieve sieve;
  int64_t quota, numFruitless = 0;
};
} // namespace

Error Runner::run(uint64_t first) {
  Logbook::Watch watch(logbook);
  unsigned numJobs = crew.options.numJobs;
  uint64_t &step = logbook.numSteps,
           numSeeds = (options.seeds.size() + numJobs - 1 - job) / numJobs;
  for (; step < numSeeds && !isOver(); ++step) {
    size_t seed = step * numJobs + job;
    if (Error error = runBatch(breeder.makeFrom(options.seeds[seed], seed)))
      return error;
  }

  for (; !isOver(); ++step) {
    uint64_t round = step - numSeeds,
             start = first + (round * numJobs + job) * programsPerBatch;
    logbook.reached = start + programsPerBatch;
    std::vector<Specimen> batch;
    for (uint64_t i = 0; i < programsPerBatch && !isOver(); ++i)
      if (std::optional<Specimen> specimen = breeder.make(start + i))
        batch.push_back(std::move(*specimen));
    if ((numFruitless += programsPerBatch) > maxFruitless)
      return makeError("there is nothing to fuzz: no program could be made "
                       "with passes that the compiler has");
    if (Error error = runBatch(std::move(batch)))
      return error;
    if ((round + 1) % batchesPerContext == 0) {
      checker.renewContext();
      // Otherwise the heap stays as large as the hardest query has made it.
      malloc_trim(0);
    }
  }
  return Error::success();
}

bool Runner::isAvoided(const Specimen &specimen) const {
  constexpr int64_t faces = 1 << 20;
  std::optional<uint64_t> program = specimen.origin.program;
  return program &&
         static_cast<double>(Random(options.seed + 1, *program).below(faces)) >=
             faces * steering.shareOf(specimen.job);
}

Error Runner::runBatch(std::vector<Specimen> specimens) {
  int64_t numAvoided = std::erase_if(
      specimens, [&](const Specimen &one) { return isAvoided(one); });
  crew.record([&](Progress &progress) { progress.avoided += numAvoided; });
  if (numAvoided > 0)
    numFruitless = 0;
  Batch batch(checker.compiler);
  for (const Specimen &specimen : specimens)
    batch.add(specimen.job);
  for (auto [number, specimen] : llvm::enumerate(specimens)) {
    if (isOver())
      break;
    logbook.hold(specimen.job);
    if (Error error = check(specimen, batch.take(number)))
      return error;
    if (Error error = diff(specimen))
      return error;
  }
  logbook.release();
  return Error::success();
}

Error Runner::keep(StringRef subfolder, int64_t count, const Specimen &specimen,
                   StringRef why) {
  if (count > maxKept)
    return Error::success();
  return crew.collector.store.keep(
      text("{0}/{1}-{2}.mlir", subfolder, options.seed,
           specimen.origin.program.value_or(count)),
      withRunLine(specimen.job.pipeline,
                  text("// {0}\n{1}", why, specimen.job.text)));
}

Error Runner::onBadUsage(const Specimen &specimen, const Report &report) {
  if (options.pipeline)
    return llvm::createStringError(report.results[0].message);
  const Pipeline &pipeline = specimen.job.pipeline;
  for (auto [i, pass] : llvm::enumerate(pipeline.passes))
    if (specimen.origin.family &&
        checker.check("", pipeline.slice(i, 1)).isBadUsage)
      breeder.avoid(pass);
  return Error::success();
}

/// Checks with no more effort than a campaign can afford for each program.
Report Runner::examine(const Specimen &specimen,
                       std::optional<Outcome> outcome) {
  const auto &[program, pipeline] = specimen.job;
  llvm::SaveAndRestore effort(checker.effort);
  if (checker.solver.timeSpent >= crew.elapsed() * options.solverShare)
    checker.effort.solverTimeout = 0ms;
  checker.effort.vetsInput = specimen.isDamaged || !specimen.origin.family ||
                             checker.effort.crossChecks;
  auto hasHung = [&](const Pipeline::Pass &pass) {
    return steering.hasHung(pass.name);
  };
  if (!outcome && llvm::any_of(pipeline.passes, hasHung)) {
    llvm::SaveAndRestore limit(checker.compiler.limits.time,
                               checker.compiler.shortTimeLimit());
    Report report = checker.check(program, pipeline);
    const Result *fault = report.finding();
    if (!fault || fault->verdict != Verdict::Hang ||
        steering.hasHung(fault->pass))
      return report;
  }
  return checker.check(program, pipeline, std::move(outcome));
}

Error Runner::check(const Specimen &specimen, std::optional<Outcome> outcome) {
  Report report = examine(specimen, std::move(outcome));
  if (report.isBadUsage)
    return onBadUsage(specimen, report);
  if (report.results.empty() || crew.isStopping())
    return Error::success();
  numFruitless = 0;

  int64_t numInternalErrors = 0;
  const Result &result = *crew.record([&](Progress &progress) {
    int64_t checkedBefore = progress.checked;
    const Result &counted = progress.add(report);
    logbook.numChecked += progress.checked - checkedBefore;
    progress.damaged += specimen.isDamaged;
    progress.mutants += specimen.origin.isMutant;
    numInternalErrors = progress.verdicts[Verdict::InternalError];
    return &counted;
  });
  if (result.verdict == Verdict::InternalError)
    return result.function.empty() ? llvm::createStringError(result.message)
                                   : keep("internal-errors", numInternalErrors,
                                          specimen, result.message);
  steering.learn(specimen.job, report);
  sieve.countProgram();
  if (Error error = breeder.learn(specimen, report, crew.collector.store))
    return error;
  if (!report.finding())
    return Error::success();

  Fault fault{specimen.job, std::move(report)};
  // Each of the user's own programs deserves its finding.
  if (isVague(fault.result()) && specimen.origin.program &&
      !sieve.admits(Cause::of(fault, checker))) {
    crew.record([](Progress &progress) { ++progress.unreduced; });
    return Error::success();
  }
  return crew
      .collect(std::move(fault), specimen.origin, checker,
               [&] { return isOutOfTime(); })
      .takeError();
}

Error Runner::diff(const Specimen &specimen) {
  if (!specimen.isDiffed || checker.compiler.name != "upstream")
    return Error::success();
  std::vector<Disagreement> found = diffDialects(specimen.job.text, checker);
  auto accident = llvm::find_if(
      found, [](const Disagreement &one) { return one.reason.empty(); });
  bool disagrees = accident != found.end() && !crew.isStopping();
  int64_t count = crew.record([&](Progress &progress) {
    ++progress.diffed;
    return progress.disagreements += disagrees;
  });
  if (!disagrees)
    return Error::success();
  return keep("disagreements", count, specimen,
              text("{0}: {1}", accident->aspect, accident->message));
}

/// The number of the first program that no campaign has made from a seed.
static Expected<uint64_t> readPosition(const std::string &path) {
  if (!llvm::sys::fs::exists(path))
    return 0;
  Expected<std::string> contents = readFile(path);
  if (!contents)
    return contents.takeError();
  if (uint64_t position = 0;
      llvm::to_integer(StringRef(*contents).trim(), position))
    return position;
  return makeError("cannot resume: '{0}' does not hold a number", path);
}

Expected<Progress> runCampaign(const CampaignOptions &options, Crew &crew) {
  const Store &store = crew.collector.store;
  std::string bookmark = text("corpus/seed-{0}", options.seed);
  uint64_t earlier = 0;
  if (Error error = readPosition(store.pathOf(bookmark)).moveInto(earlier))
    return error;
  Expected<Corpus> corpus = options.resumes ? Corpus::load(store) : Corpus();
  if (!corpus)
    return corpus.takeError();

  auto logbooks = allocateShared<Logbook>(crew.options.numJobs);
  if (Error error = outliveCrashes(
          [&] { return recoverFromCrash(logbooks, crew, options.seed); }))
    return error;
  if (!isSupervised())
    return crew.record([](const Progress &progress) { return progress; });

  auto work = [&](unsigned job, Checker &checker) -> Error {
    Breeder breeder(options, *corpus, checker);
    return Runner(options, crew, job, logbooks[job], checker, breeder)
        .run(options.resumes ? earlier : 0);
  };
  return crew.run(work, [&] {
    uint64_t reached = earlier;
    for (const Logbook &logbook : logbooks)
      reached = std::max(reached, logbook.reached.load());
    return store.keep(bookmark, text("{0}\n", reached));
  });
}

} // namespace lockstep
