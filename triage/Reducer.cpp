#include "triage/Reducer.h"

#include "compilers/Batch.h"
#include "triage/Edits.h"
#include "triage/Traits.h"

#include "llvm/ADT/StringSet.h"
#include "llvm/Support/SaveAndRestore.h"

namespace lockstep {

/// For one candidate, where the solver only stands in for luck.
static constexpr Milliseconds maxSolverTime{200};
/// How many candidates go to a compiler at once, if it is slow to start.
static constexpr size_t batchSize = 24;
/// An edit may make a program plainer without making it shorter, but not for
/// ever.
static constexpr int maxDetours = 24;

/// What the runs of most faults fit in.
static constexpr int64_t fewSteps = 50'000;

/// Passes that run another's code, which has the first claim to a fault that it
/// shows too. Any pass may fold ops as it goes.
static constexpr struct {
  StringRef borrower, lender;
} loans[] = {{"linalg-morph-ops", "linalg-specialize-generic-ops"},
             {"linalg-morph-ops", "linalg-generalize-named-ops"},
             {"test-grid-resharding-partition", "func.func(shard-partition)"},
             {"", "canonicalize"}};

/// The text of a module, without the `module` around it where that says
/// nothing.
static std::string printProgram(ModuleOp module, Release release) {
  std::string text;
  if (!module->getAttrs().empty() || !module.getOps<ModuleOp>().empty())
    text = printOp(module) + '\n';
  else
    for (Operation &op : module.getOps())
      text += printOp(&op) + '\n';
  return respell(std::move(text), release);
}

namespace {
/// Programs that may be smaller, made on demand. One that is known to be
/// invalid is nothing.
struct Candidates {
  size_t count = 0;
  std::function<std::optional<std::string>(size_t)> make;
};

class Reducer {
public:
  Reducer(Fault fault, Checker &checker, function_ref<bool()> isOver)
      : best(std::move(fault)), symptom(Cause::ofSymptom(best.result())),
        checker(checker), isOver(isOver), traits(traitsOf(best.job)) {}

  Fault run() && {
    reducePipeline();
    reduceProgram();
    Pipeline before = best.job.pipeline;
    reducePipeline();
    blameLender();
    if (best.job.pipeline != before)
      reduceProgram();
    return std::move(best);
  }
  Fault runOnTypes() && {
    while (sweep(&Reducer::withSimplerTypes))
      ;
    return std::move(best);
  }

private:
  Traits traitsOf(const Job &job) {
    return lockstep::traitsOf(checker.read(job.text, job.pipeline).op.get());
  }
  std::string print(ModuleOp module) const {
    return printProgram(module, checker.compiler.release);
  }

  bool isDetour(const Job &job) const {
    return job.text.size() > best.job.text.size();
  }

  bool isAlike(const Result &result) const;

  /// Keeps `job` if it shows the same fault. A batch may have what the compiler
  /// makes of it with no passes, which blaming starts with, and with all.
  bool accepts(const Job &job, std::optional<Outcome> parsed = {},
               std::optional<Outcome> compiled = {});
  bool sweep(Candidates (Reducer::*list)());

  void reducePipeline();
  void blameLender();
  void reduceProgram();
  Candidates withFewerOps();
  Candidates withFewerLines();
  Candidates withSimplerTypes();

  Fault best;
  Cause symptom;
  Checker &checker;
  function_ref<bool()> isOver;
  Traits traits;
  llvm::StringSet<> tried;
  int numDetours = 0;
};
} // namespace

bool Reducer::isAlike(const Result &result) const {
  Cause other = Cause::ofSymptom(result);
  if (result.isOnBadInput > best.result().isOnBadInput)
    return false;
  // A wrong value is the plainest way in which a miscompile can show.
  return other == symptom ||
         ((!traits.empty() || result.symptom == wrongValue) &&
          isVague(result) && isVague(best.result()) &&
          other.verdict == symptom.verdict && other.pass == symptom.pass);
}

static std::string keyOf(const Job &job) {
  return job.pipeline.str() + job.text;
}

bool Reducer::accepts(const Job &job, std::optional<Outcome> parsed,
                      std::optional<Outcome> compiled) {
  if (isOver() || !tried.insert(keyOf(job)).second)
    return false;
  Compilation compilation(job.text, job.pipeline, checker.compiler,
                          *checker.context);
  compilation.adopt(0, std::move(parsed));
  compilation.adopt(compilation.numPasses(), std::move(compiled));
  // Most candidates fail here, before anything has been read.
  if (const Outcome &outcome = compilation.outcome(compilation.numPasses());
      outcome.status != best.report.status ||
      (outcome.course.isUntouched && !symptom.pass.empty()))
    return false;
  Report report = checker.check(compilation);
  if (!report.finding() || !isAlike(*report.finding()))
    return false;
  Traits newTraits = traits.empty() ? traits : traitsOf(job);
  // A smaller size, say, may no longer divide, and so meet another bug.
  if (job.pipeline.passes.size() == best.job.pipeline.passes.size() &&
      gainsTrait(traits, newTraits))
    return false;
  best = {job, std::move(report)};
  symptom = Cause::ofSymptom(best.result());
  traits = std::move(newTraits);
  return true;
}

/// Goes through the candidates once. After one that is kept, the list is
/// another, but what stood before that place has mostly been tried.
bool Reducer::sweep(Candidates (Reducer::*list)()) {
  bool hasShrunk = false;
  size_t width = checker.compiler.isSlowToStart() ? batchSize : 1;
  Candidates candidates = (this->*list)();
  for (size_t next = 0; next < candidates.count && !isOver();) {
    std::vector<std::pair<size_t, Job>> jobs;
    Batch batch(checker.compiler);
    for (; next < candidates.count && jobs.size() < width && !isOver(); ++next)
      if (std::optional<std::string> text = candidates.make(next))
        if (Job job{std::move(*text), best.job.pipeline};
            !tried.contains(keyOf(job)) &&
            (numDetours < maxDetours || !isDetour(job))) {
          batch.add({job.text, job.pipeline.slice(0, 0)});
          batch.add(job);
          jobs.emplace_back(next, std::move(job));
        }
    size_t numTaken = 0;
    auto take = [&] {
      return width > 1 ? batch.take(numTaken++) : std::nullopt;
    };
    for (const auto &[number, job] : jobs) {
      std::optional<Outcome> parsed = take();
      if (bool grows = isDetour(job); accepts(job, std::move(parsed), take())) {
        numDetours += grows;
        hasShrunk = true;
        next = number;
        candidates = (this->*list)();
        break;
      }
    }
  }
  return hasShrunk;
}

void Reducer::reducePipeline() {
  Pipeline &pipeline = best.job.pipeline;
  pipeline = pipeline.slice(0, best.report.numPasses);
  // Best is to start from what the guilty pass was given.
  if (size_t count = pipeline.passes.size(); count > 1) {
    Outcome input =
        checker.compiler.compile(best.job.text, pipeline.slice(0, count - 1));
    if (Module module = checker.read(input.output, pipeline);
        input.isDone() && !module.anyComplaint())
      accepts({print(*module.op), pipeline.slice(count - 1, 1)});
  }
  for (ptrdiff_t pass = std::ssize(pipeline.passes) - 1; pass-- > 0;) {
    Pipeline shorter = pipeline;
    shorter.passes.erase(shorter.passes.begin() + pass);
    accepts({best.job.text, shorter});
  }
  for (size_t pass : llvm::seq(pipeline.passes.size()))
    if (Pipeline plainer = pipeline;
        !std::exchange(plainer.passes[pass].options, "").empty())
      accepts({best.job.text, plainer});
}

void Reducer::blameLender() {
  Release release = checker.compiler.release;
  for (auto [borrower, lender] : loans) {
    Pipeline other = cantFail(Pipeline::parse(respell(lender.str(), release)));
    other.settings = best.job.pipeline.settings;
    if (symptom.pass.empty() || symptom.pass == other.passes[0].name ||
        (!borrower.empty() && symptom.pass != respell(borrower.str(), release)))
      continue;
    std::string guilty = std::exchange(symptom.pass, other.passes[0].name);
    if (!accepts({best.job.text, other}))
      symptom.pass = guilty;
  }
}

void Reducer::reduceProgram() {
  // A fault may be in the text itself, so that printing it again hides it.
  auto survivesPrinting = [&] {
    Module module = checker.read(best.job.text, best.job.pipeline);
    if (module.anyComplaint())
      return false;
    std::string printed = print(*module.op);
    return printed == best.job.text || accepts({printed, best.job.pipeline});
  };
  while (sweep(survivesPrinting() ? &Reducer::withFewerOps
                                  : &Reducer::withFewerLines) ||
         sweep(&Reducer::withSimplerTypes))
    ;
}

Candidates Reducer::withFewerOps() {
  auto current =
      std::make_shared<Module>(checker.read(best.job.text, best.job.pipeline));
  if (current->anyComplaint())
    return {};
  // The first candidate is only tidied.
  return {1 + listEdits(*current->op).size(),
          [current, this](size_t number) -> std::optional<std::string> {
            OwningOpRef<ModuleOp> copy = current->op->clone();
            if (number > 0)
              listEdits(*copy)[number - 1]();
            tidy(*copy);
            return verifyOp(*copy) ? std::nullopt : std::optional(print(*copy));
          }};
}

Candidates Reducer::withFewerLines() {
  std::vector<std::string> lines;
  for (StringRef line : llvm::split(StringRef(best.job.text).rtrim(), '\n'))
    lines.push_back(line.str() + '\n');
  std::vector<std::pair<size_t, size_t>> stretches;
  forEachStretch(lines.size(), 1, [&](size_t first, size_t length) {
    stretches.emplace_back(first, first + length);
  });
  return {stretches.size(), [lines, stretches](size_t number) {
            auto [first, end] = stretches[number];
            return llvm::join(ArrayRef(lines).take_front(first), "") +
                   llvm::join(ArrayRef(lines).drop_front(end), "");
          }};
}

Candidates Reducer::withSimplerTypes() {
  auto isReadable = [this](StringRef text) {
    return (!checker.isWary ||
            checker.probe(text) != ReadProbe::Answer::Fatal) &&
           !Module::read(text, checker.compiler.release, *checker.context)
                .anyComplaint();
  };
  std::vector<std::string> variants = simplifyTypes(best.job.text);
  if (isReadable(best.job.text))
    llvm::erase_if(variants, std::not_fn(isReadable));
  return {variants.size(),
          [variants](size_t number) { return variants[number]; }};
}

/// Whether it takes a rare input to see the miscompile. Most edits change the
/// inputs that are tried, and would then seem to lose it.
static bool isElusive(const Fault &fault, Checker &checker) {
  if (fault.result().verdict != Verdict::Miscompile)
    return false;
  llvm::SaveAndRestore fewTrials(checker.effort.numTrials, 2U);
  return !checker.check(fault.job.text, fault.job.pipeline).finding();
}

/// An edit can make a loop endless, so a candidate gets only about as many
/// steps as the fault takes to show.
static int64_t stepsToShow(const Fault &fault, Checker &checker) {
  constexpr int64_t growth = 8;
  llvm::SaveAndRestore most(checker.effort.maxRunSteps);
  int64_t &steps = checker.effort.maxRunSteps = fewSteps;
  while (steps < most.get() && fault.result().verdict == Verdict::Miscompile &&
         !checker.check(fault.job.text, fault.job.pipeline).finding())
    steps *= growth;
  return std::min(steps, most.get());
}

static Fault shrink(Fault fault, Checker &checker,
                    function_ref<bool()> isOver) {
  llvm::SaveAndRestore fullEffort(checker.effort);
  Effort &quick = checker.effort;
  quick.explains = quick.crossChecks = false;
  // A miscompile's witness shows that the program is well formed.
  quick.vetsInput = fault.result().verdict != Verdict::Miscompile;
  if (!fault.result().needsSolver)
    quick.maxProofSteps = 0;
  llvm::SaveAndRestore wary(checker.isWary, fault.result().pass.empty());
  Milliseconds &limit = checker.compiler.limits.time;
  llvm::SaveAndRestore lessPatience(limit,
                                    fault.result().verdict == Verdict::Hang
                                        ? checker.compiler.shortTimeLimit()
                                        : limit);
  // Where each run is long, smaller sizes make all other edits cheap.
  if (quick.maxRunSteps = stepsToShow(fault, checker);
      quick.maxRunSteps > fewSteps) {
    fault = Reducer(fault, checker, isOver).runOnTypes();
    quick.maxRunSteps = stepsToShow(fault, checker);
  }
  Fault smaller = Reducer(fault, checker, isOver).run();
  if (quick.maxProofSteps > 0 || isOver() || !isElusive(smaller, checker))
    return smaller;
  quick.maxProofSteps = fullEffort.get().maxProofSteps;
  quick.solverTimeout = std::min(quick.solverTimeout, maxSolverTime);
  return Reducer(smaller, checker, isOver).run();
}

/// A process for each step is slow, and a compiler mostly has upstream's
/// faults. So where our worker shows the fault too, it does the work.
static std::optional<Job> shrinkOnWorker(const Fault &fault, Checker &checker,
                                         function_ref<bool()> isOver) {
  if (!checker.compiler.isSlowToStart() ||
      checker.compiler.release != ownRelease || !checker.upstream())
    return std::nullopt;
  const Result &given = fault.result();
  Checker standIn(*checker.upstream(), checker.effort);
  Fault theirs{fault.job, standIn.check(fault.job.text, fault.job.pipeline)};
  if (!theirs.report.finding() || theirs.result().verdict != given.verdict ||
      theirs.result().pass != given.pass)
    return std::nullopt;
  Job job = shrink(theirs, standIn, isOver).job;
  Report report = checker.check(job.text, job.pipeline);
  const Result *found = report.finding();
  if (!found || found->verdict != given.verdict ||
      (!isVague(given) &&
       Cause::ofSymptom(*found).features != Cause::ofSymptom(given).features))
    return std::nullopt;
  return job;
}

/// With all the patience that a finding deserves. Nothing if `job` has no
/// fault.
static std::optional<Fault> examineClosely(Job job, Checker &checker) {
  llvm::SaveAndRestore explain(checker.effort.explains, true);
  llvm::SaveAndRestore patience(checker.effort.solverTimeout,
                                confirmingTime(checker.effort));
  Report report = checker.check(job.text, job.pipeline);
  if (!report.finding())
    return std::nullopt;
  return Fault{std::move(job), std::move(report)};
}

Fault reduce(Fault fault, Checker &checker, function_ref<bool()> isOver) {
  // Chance, or blame that was laid in a hurry, can lead the reducer astray.
  for (int triesLeft = 2; triesLeft > 0; --triesLeft) {
    std::optional<Job> borrowed = shrinkOnWorker(fault, checker, isOver);
    Job job = borrowed ? *borrowed : shrink(fault, checker, isOver).job;
    bool isReduced = !isOver();
    std::optional<Fault> smaller = examineClosely(job, checker);
    if (smaller && smaller->report.numPasses == job.pipeline.passes.size()) {
      smaller->isReduced = isReduced;
      return *smaller;
    }
    if (!smaller && !(smaller = examineClosely(fault.job, checker)))
      break;
    fault = *smaller;
  }
  return fault;
}

std::vector<Fault> separate(const Fault &fault, Checker &checker) {
  SmallVector<StringRef> names;
  for (const Result &result : fault.report.results)
    if (isFinding(result.verdict) && !result.function.empty())
      names.push_back(result.function);
  std::vector<Fault> faults;
  for (StringRef kept :
       names.size() > 1 ? ArrayRef(names) : ArrayRef<StringRef>()) {
    Module module = checker.read(fault.job.text, fault.job.pipeline);
    if (module.anyComplaint())
      break;
    for (Function &function : module.functions)
      if (function.name != kept && llvm::is_contained(names, function.name) &&
          function.op.symbolKnownUseEmpty(*module.op))
        function.op.erase();
    Job job{printProgram(*module.op, checker.compiler.release),
            fault.job.pipeline};
    if (Report report = checker.check(job.text, job.pipeline); report.finding())
      faults.push_back({std::move(job), std::move(report)});
  }
  return faults.empty() ? std::vector{fault} : faults;
}

} // namespace lockstep
