#include "tools/Hunt.h"

#include "tools/Signals.h"

#include "llvm/Support/Process.h"
#include "llvm/Support/Threading.h"

namespace lockstep {

using namespace std::chrono_literals;

static constexpr uint64_t campaignMemory = uint64_t{256} << 20;

static double secondsOf(const Progress &progress) {
  return std::chrono::duration<double>(progress.elapsed).count();
}

namespace {
/// One line on standard error that is rewritten in place. In a log it is
/// repeated now and then instead.
class StatusLine {
public:
  void show(const Progress &progress, size_t numFindings) {
    if (!isLive && progress.elapsed < shownAt + 10s)
      return;
    shownAt = progress.elapsed;
    std::string line =
        text("{0,4:F0}s  {1} programs, {2} checked ({3:F0}/s), {4} proved, {5}",
             secondsOf(progress), progress.programs, progress.checked,
             static_cast<double>(progress.checked) /
                 std::max(secondsOf(progress), 0.1),
             progress.verdicts[Verdict::Proved],
             counted(static_cast<int64_t>(numFindings), "finding"));
    clear();
    unsigned width = llvm::sys::Process::StandardErrColumns();
    llvm::errs() << (isLive ? line.substr(0, width - 1) : line + '\n');
  }

  void clear() const {
    if (isLive)
      llvm::errs() << "\r\033[K";
  }

private:
  bool isLive = llvm::errs().is_displayed();
  Clock::duration shownAt{};
};

struct Summary {
  bool isNew(const Finding &finding) const {
    return !finding.isFlaky && !(known && known->contains(finding.id));
  }
  void printAsJSON() const;
  void printCounts() const;
  void printFindings(StringRef compiler) const;

  const Progress &progress;
  const Store &store;
  std::vector<Finding> findings;
  std::optional<llvm::StringSet<>> known;
  std::optional<uint64_t> seed;
};
} // namespace

void Summary::printAsJSON() const {
  llvm::json::Array solid, flaky;
  for (const Finding &finding : findings) {
    const Cause &cause = finding.cause;
    (finding.isFlaky ? flaky : solid)
        .push_back(llvm::json::Object{
            {"id", finding.id},
            {"verdict", nameOf(cause.verdict)},
            {"pass", cause.pass.empty() ? llvm::json::Value(nullptr)
                                        : toUTF8(cause.pass)},
            {"dir", toUTF8(store.pathOf(finding))},
            {"count", finding.count},
            {"lower_rank", finding.isOnBadInput},
            {"known", known && known->contains(finding.id)}});
  }
  printJSON(llvm::json::Object{{"seed", seed},
                               {"seconds", secondsOf(progress)},
                               {"programs", progress.programs},
                               {"checked", progress.checked},
                               {"damaged", progress.damaged},
                               {"mutants", progress.mutants},
                               {"avoided", progress.avoided},
                               {"unreduced", progress.unreduced},
                               {"diffed", progress.diffed},
                               {"disagreements", progress.disagreements},
                               {"rejected_models", progress.rejectedModels},
                               {"flaky", flaky.size()},
                               {"verdicts", progress.verdicts.toJSON()},
                               {"findings", std::move(solid)},
                               {"flaky_findings", std::move(flaky)}});
}

void Summary::printCounts() const {
  raw_ostream &out = llvm::outs();
  out << text("\n{0}{1} in {2:F0} s, of which {3} changed and compared{4}{5}\n",
              counted(progress.programs, "program"),
              seed ? text(" from seed {0}", *seed) : "", secondsOf(progress),
              progress.checked,
              seed ? text(", and {0} broken on purpose", progress.damaged) : "",
              progress.programs > 0 ? ":\n  " + progress.verdicts.str() : ".");
  if (progress.avoided > 0)
    out << "Passed over " << counted(progress.avoided, "program")
        << " that would likely have met a known fault.\n";
  if (progress.unreduced > 0)
    out << "Did not reduce " << counted(progress.unreduced, "fault")
        << " that looked like others.\n";
  if (progress.rejectedModels > 0)
    out << counted(progress.rejectedModels, "counterexample")
        << " from the solver did not replay.\n";
  if (progress.disagreements > 0)
    out << text(
        "Our dialects disagree with upstream's on {0} of {1}: see {2}\n",
        progress.disagreements, counted(progress.diffed, "program"),
        store.pathOf("disagreements"));
  if (progress.verdicts[Verdict::InternalError] > 0)
    out << "Lockstep itself failed: see " << store.pathOf("internal-errors")
        << '\n';
}

void Summary::printFindings(StringRef compiler) const {
  raw_ostream &out = llvm::outs();
  auto isNewOne = [&](const Finding &finding) { return isNew(finding); };
  out << '\n'
      << counted(std::ssize(findings), "finding")
      << (known ? text(", {0} new", llvm::count_if(findings, isNewOne)) : "")
      << (findings.empty() ? ".\n"
                           : ", with how many faults were traced to each:\n");
  for (const Finding &finding : findings)
    out << text("{0,7}  {1}{2}{3}\n", finding.count, store.pathOf(finding),
                finding.isOnBadInput ? " (on ill-formed input)" : "",
                known && isNew(finding) ? " (new)" : "");
  // The most common of the gravest kind.
  auto example =
      std::ranges::min_element(findings, {}, [&](const Finding &one) {
        return std::tuple(!isNew(one), one.isOnBadInput, one.cause.verdict,
                          -one.count);
      });
  if (example != findings.end())
    out << text("\nTo see one: lockstep check {0}{1}\nTo see all: lockstep "
                "report {2}\n",
                shellQuote(store.pathOf(*example) + "/case.mlir"),
                compiler == "upstream"
                    ? ""
                    : ' ' + shellQuote("--compiler=" + compiler.str()),
                shellQuote(store.pathOf("")));
}

Expected<int> Hunt::run(function_ref<Expected<Progress>(Crew &)> work,
                        std::optional<uint64_t> seed) {
  std::optional<llvm::StringSet<>> knownIds;
  for (const std::string &path : known) {
    Expected<llvm::StringSet<>> ids = readIds(path);
    if (!ids)
      return ids.takeError();
    (knownIds ? *knownIds : knownIds.emplace()).insert_range(ids->keys());
  }
  Expected<Store> store = Store::open(folder);
  if (!store)
    return store.takeError();

  Collector collector(*store, compilerFlags.limits());
  // A pass that takes a stray value for a size fills all the memory that it is
  // allowed, which is slow. Generated programs need little.
  ProcessLimits limits = compilerFlags.limits();
  if (seed && compilerFlags.memory.getNumOccurrences() == 0)
    limits.memoryBytes = campaignMemory;
  StatusLine status;
  Crew crew({compilerFlags.name, limits, effortFlags.effort(),
             llvm::hardware_concurrency(jobs).compute_thread_count()},
            collector, stopGracefully(), [&](const Progress &progress) {
              // Without a seed there are inputs, and each gets a line.
              if (!seed)
                return;
              for (const Finding &finding : collector.takeNews()) {
                status.clear();
                llvm::errs() << "found " << finding.id
                             << (finding.isFlaky ? " (flaky)\n" : "\n");
              }
              status.show(progress, collector.numFindings());
            });
  Expected<Progress> progress = work(crew);
  status.clear();
  if (!progress)
    return progress.takeError();

  Summary summary{*progress, *store, collector.findings(), std::move(knownIds),
                  seed};
  if (json) {
    summary.printAsJSON();
  } else {
    summary.printCounts();
    summary.printFindings(compilerFlags.name);
  }
  if (progress->verdicts[Verdict::InternalError] > 0)
    return exitCodeOf(Verdict::InternalError);
  return llvm::any_of(summary.findings,
                      [&](const Finding &one) { return summary.isNew(one); })
             ? exitCodeOf(Verdict::Miscompile)
             : 0;
}

} // namespace lockstep
