#include "fuzzers/Campaign.h"
#include "tools/Flags.h"

#include "llvm/Support/Process.h"
#include "llvm/Support/Threading.h"

namespace lockstep {

using namespace std::chrono_literals;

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
} // namespace

static llvm::json::Object toJSON(const Collector::Finding &finding,
                                 const Store &store) {
  const Cause &cause = finding.cause;
  return llvm::json::Object{
      {"id", cause.id()},
      {"verdict", nameOf(cause.verdict)},
      {"pass", cause.pass.empty() ? llvm::json::Value(nullptr) : cause.pass},
      {"dir", toUTF8(store.pathOf(cause.id()))},
      {"count", finding.count},
      {"lower_rank", finding.isOnBadInput}};
}

static void printSummaryAsJSON(const Progress &progress,
                               const Collector &collector, uint64_t seed) {
  llvm::json::Array findings;
  for (const Collector::Finding &finding : collector.findings())
    findings.push_back(toJSON(finding, collector.store));
  printJSON(llvm::json::Object{{"seed", seed},
                               {"seconds", secondsOf(progress)},
                               {"programs", progress.programs},
                               {"checked", progress.checked},
                               {"damaged", progress.damaged},
                               {"diffed", progress.diffed},
                               {"disagreements", progress.disagreements},
                               {"rejected_models", progress.rejectedModels},
                               {"flaky", collector.numFlaky()},
                               {"verdicts", progress.verdicts.toJSON()},
                               {"findings", std::move(findings)}});
}

static void printSummary(const Progress &progress, const Collector &collector,
                         uint64_t seed, StringRef compiler) {
  raw_ostream &out = llvm::outs();
  out << text("\n{0} from seed {1} in {2:F0} s, of which {3} were changed and "
              "compared, and {4} broken on purpose:\n  {5}\n",
              counted(progress.programs, "program"), seed, secondsOf(progress),
              progress.checked, progress.damaged, progress.verdicts.str());
  if (progress.rejectedModels > 0)
    out << counted(progress.rejectedModels, "counterexample")
        << " from the solver did not replay.\n";
  if (collector.numFlaky() > 0)
    out << counted(collector.numFlaky(), "fault")
        << " did not show again in a fresh process.\n";
  if (progress.disagreements > 0)
    out << text(
        "Our dialects disagree with upstream's on {0} of {1}: see {2}\n",
        progress.disagreements, counted(progress.diffed, "program"),
        collector.store.pathOf("disagreements"));
  if (progress.verdicts[Verdict::InternalError] > 0)
    out << "Lockstep contradicted itself: see "
        << collector.store.pathOf("internal-errors") << '\n';

  std::vector<Collector::Finding> findings = collector.findings();
  out << '\n'
      << counted(std::ssize(findings), "finding")
      << (findings.empty() ? ".\n" : ", with how often each came up:\n");
  for (const Collector::Finding &finding : findings)
    out << text("{0,7}  {1}{2}\n", finding.count,
                collector.store.pathOf(finding.cause.id()),
                finding.isOnBadInput ? " (on ill-formed input)" : "");
  // The most common of the gravest kind.
  auto example = std::ranges::min_element(findings, {}, [](const auto &one) {
    return std::tuple(one.isOnBadInput, one.cause.verdict, -one.count);
  });
  if (example != findings.end())
    out << text(
        "\nTo see one: lockstep check {0}{1}\n",
        shellQuote(collector.store.pathOf(example->cause.id()) + "/case.mlir"),
        compiler == "upstream"
            ? ""
            : ' ' + shellQuote("--compiler=" + compiler.str()));
}

Expected<int> runFuzz(const Invocation &invocation) {
  Shown<cl::list<std::string>> families("", "", "[family]...", cl::Positional);
  DurationFlag time(
      "time", "How long to run. By default a minute, unless --checked is given",
      60s);
  Flag<int64_t> checked(
      "checked", "N",
      "Stop when this many programs have been changed and compared",
      cl::init(INT64_MAX));
  Flag<uint64_t> seed(
      "seed", "N",
      "The same seed gives the same programs. By default a new one");
  Flag<unsigned> jobs("jobs", "N",
                      "How many threads to use. By default one for each core");
  Flag<std::string> folder("out", "folder",
                           "Where to keep the findings. By default ./findings",
                           cl::init("findings"));
  Flag<double> solverShare("solver-share", "fraction",
                           "How much of the time may go to Z3",
                           cl::init(CampaignOptions().solverShare));
  CompilerFlags compilerFlags(/*timeLimit=*/1s);
  EffortFlags effortFlags({.numTrials = 8,
                           .maxProofSteps = 200'000,
                           .solverTimeout = 200ms,
                           .explains = false});
  JSONFlag json;
  invocation.parse();

  CampaignOptions options{
      {},
      compilerFlags.name,
      compilerFlags.limits(),
      effortFlags.effort(),
      solverShare,
      seed.getNumOccurrences() ? seed : llvm::sys::Process::GetRandomNumber(),
      llvm::hardware_concurrency(jobs).compute_thread_count()};
  options.maxChecked = checked;
  if (time.getNumOccurrences() || !checked.getNumOccurrences())
    options.duration = time.get();
  for (const std::string &family : families)
    if (Error error =
            findGenerator(family).moveInto(options.families.emplace_back()))
      return error;
  if (families.empty())
    llvm::append_range(options.families,
                       llvm::make_pointer_range(generators()));
  Expected<Store> store = Store::open(folder);
  if (!store)
    return store.takeError();

  Collector collector(*store);
  StatusLine status;
  size_t numFindings = 0;
  Campaign::Observer observer{
      [&](const Progress &progress) { status.show(progress, numFindings); },
      [&](const Collector::Finding &finding) {
        ++numFindings;
        status.clear();
        llvm::errs() << "found " << finding.cause.id() << '\n';
      }};
  Expected<Progress> progress =
      Campaign(options, collector).run(observer, stopGracefully());
  status.clear();
  if (!progress)
    return progress.takeError();
  if (json)
    printSummaryAsJSON(*progress, collector, options.seed);
  else
    printSummary(*progress, collector, options.seed, options.compiler);
  if (progress->verdicts[Verdict::InternalError] > 0)
    return exitCodeOf(Verdict::InternalError);
  return collector.findings().empty() ? 0 : exitCodeOf(Verdict::Miscompile);
}

} // namespace lockstep
