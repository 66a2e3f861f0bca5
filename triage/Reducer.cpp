#include "triage/Reducer.h"

#include "triage/Edits.h"

#include "llvm/ADT/StringSet.h"
#include "llvm/Support/SaveAndRestore.h"

namespace lockstep {

/// While reducing a hang, this share of the time limit counts as one.
static constexpr int hangSpeedup = 10;
static constexpr const char *folder = "canonicalize";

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
class Reducer {
public:
  Reducer(Fault fault, Checker &checker, Clock::time_point deadline)
      : best(std::move(fault)), symptom(Cause::ofSymptom(best.result())),
        checker(checker), deadline(deadline) {}

  Fault run() && {
    if (symptom.verdict == Verdict::Miscompile)
      traits = traitsOf(best.job);
    reducePipeline();
    while (reduceOps() || reduceTypes())
      ;
    reducePipeline();
    if (isFolding())
      while (reduceOps() || reduceTypes())
        ;
    return std::move(best);
  }

private:
  bool isAlike(const Result &result) const {
    Cause other = Cause::ofSymptom(result);
    return other == symptom ||
           (!traits.empty() && other.verdict == symptom.verdict &&
            other.pass == symptom.pass);
  }

  std::set<std::string> traitsOf(const Job &job) {
    Module module = checker.read(job.text, job.pipeline);
    return module.op ? shard::traitsOf(*module.op) : std::set<std::string>();
  }

  /// Keeps `job` if it shows the same fault.
  bool accepts(Job job) {
    if (Clock::now() > deadline ||
        !tried.insert(job.pipeline.str() + job.text).second)
      return false;
    auto newTraits = traits.empty() ? traits : traitsOf(job);
    // A smaller size, say, may no longer divide, and so meet another bug.
    if (job.pipeline.passes.size() == best.job.pipeline.passes.size() &&
        shard::gainsTrait(traits, newTraits))
      return false;
    Report report = checker.check(job.text, job.pipeline);
    const Result *result = report.finding();
    if (!result || !isAlike(*result) ||
        result->isOnBadInput > best.result().isOnBadInput)
      return false;
    best = {std::move(job), std::move(report)};
    traits = std::move(newTraits);
    return true;
  }

  bool accepts(std::string text) {
    return accepts(Job{std::move(text), best.job.pipeline});
  }

  void reducePipeline() {
    Pipeline &pipeline = best.job.pipeline;
    pipeline = pipeline.slice(0, best.report.numPasses);
    // Best is to start from what the guilty pass was given.
    if (size_t count = pipeline.passes.size(); count > 1) {
      Outcome input =
          checker.compiler.compile(best.job.text, pipeline.slice(0, count - 1));
      if (Module module = checker.read(input.output, pipeline);
          input.isDone() && !module.anyComplaint())
        accepts({printProgram(*module.op, checker.compiler.release),
                 pipeline.slice(count - 1, 1)});
    }
    for (size_t pass = pipeline.passes.size(); pass-- > 1;) {
      Pipeline shorter = pipeline;
      shorter.passes.erase(shorter.passes.begin() +
                           static_cast<ptrdiff_t>(pass) - 1);
      accepts({best.job.text, shorter});
    }
  }

  /// Most passes fold ops as they go. A fault that the canonicalizer shows too
  /// is most likely a folder's, and is laid at its door.
  bool isFolding() {
    if (symptom.pass.empty() || symptom.pass == folder)
      return false;
    std::string guilty = std::exchange(symptom.pass, folder);
    Pipeline folding = best.job.pipeline;
    folding.passes = {{{}, folder}};
    if (accepts({best.job.text, folding}))
      return true;
    symptom.pass = guilty;
    return false;
  }

  /// Goes through the edits once. After one that is kept, the list is another,
  /// but what stood before that place has mostly been tried.
  bool reduceOps() {
    bool hasShrunk = false;
    Module current = checker.read(best.job.text, best.job.pipeline);
    for (size_t next = 0; !current.anyComplaint() && Clock::now() < deadline;) {
      OwningOpRef<ModuleOp> copy = current.op->clone();
      std::vector<Edit> edits = listEdits(*copy);
      if (next > edits.size())
        break;
      if (next < edits.size())
        edits[next]();
      tidy(*copy);
      if (!verifyOp(*copy) &&
          accepts(printProgram(*copy, checker.compiler.release))) {
        current.op = std::move(copy);
        current.functions.clear();
        hasShrunk = true;
      } else {
        ++next;
      }
    }
    return hasShrunk;
  }

  bool reduceTypes() {
    return llvm::any_of(
        simplifyTypes(best.job.text), [&](const std::string &text) {
          return !Module::read(text, checker.compiler.release, *checker.context)
                      .anyComplaint() &&
                 accepts(text);
        });
  }

  Fault best;
  Cause symptom;
  /// Of a miscompile on a grid, whose symptom says nothing of its cause.
  std::set<std::string> traits;
  Checker &checker;
  Clock::time_point deadline;
  llvm::StringSet<> tried;
};
} // namespace

Fault reduce(Fault fault, Checker &checker, Clock::time_point deadline) {
  Effort quick = checker.effort;
  quick.explains = quick.crossChecks = false;
  quick.maxProofSteps = fault.result().needsSolver ? Effort().maxProofSteps : 0;
  Milliseconds &limit = checker.compiler.limits.time;
  Job job = [&] {
    llvm::SaveAndRestore lessEffort(checker.effort, quick);
    llvm::SaveAndRestore lessPatience(
        limit,
        fault.result().verdict == Verdict::Hang ? limit / hangSpeedup : limit);
    return Reducer(fault, checker, deadline).run().job;
  }();
  llvm::SaveAndRestore explain(checker.effort.explains, true);
  if (Report report = checker.check(job.text, job.pipeline); report.finding())
    return {std::move(job), std::move(report)};
  return fault;
}

} // namespace lockstep
