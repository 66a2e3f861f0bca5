#include "oracles/Checker.h"

#include "dialects/Dialects.h"
#include "oracles/Deploy.h"

namespace lockstep {

using Status = Outcome::Status;

const Result *Report::finding() const {
  auto found = llvm::find_if(
      results, [](const Result &result) { return isFinding(result.verdict); });
  return found == results.end() ? nullptr : &*found;
}

Checker::Checker(Compiler &compiler, const Effort &effort)
    : compiler(compiler), effort(effort), context(createContext()) {}

Checker::~Checker() = default;

void Checker::renewContext() { context = createContext(); }

//===----------------------------------------------------------------------===//
// Reading
//===----------------------------------------------------------------------===//

Compiler *Checker::reader() {
  if (!compiler.isOwn())
    return &compiler;
  if (!upstream)
    consumeError(
        Compiler::create("upstream", compiler.limits).moveInto(upstream));
  return upstream.get();
}

Module Checker::read(StringRef text, const Pipeline &settings) {
  Module module = Module::read(text, compiler.release, *context);
  const Complaint *complaint = module.anyComplaint();
  if (!complaint || complaint->kind == Complaint::Kind::Limit || !reader())
    return module;
  Outcome generic =
      reader()->compile(text, settings.slice(0, 0),
                        {CompileOptions::Output::GenericWithLocations});
  if (generic.isDone())
    return Module::read(generic.output, compiler.release, *context);
  // Neither can read it, so the fault is the text's.
  Module rejected;
  rejected.complaint = *complaint;
  rejected.complaint->kind = Complaint::Kind::Invalid;
  // We may have stopped at an op that we lack, before the real fault.
  if (Result theirs = readError(generic);
      generic.status == Status::Failed &&
      (theirs.place.line > complaint->place.line ||
       StringRef(complaint->message).ends_with("is unknown")))
    rejected.complaint = {Complaint::Kind::Invalid, theirs.place,
                          theirs.message};
  return rejected;
}

Result Checker::resultOf(const Complaint &complaint) const {
  // In another release, a rule of our verifiers may not have applied.
  bool isInvalid = complaint.kind == Complaint::Kind::Invalid ||
                   (complaint.kind == Complaint::Kind::Verifier &&
                    compiler.release == ownRelease);
  return {.verdict = isInvalid ? Verdict::IllFormed : Verdict::Unsupported,
          .message = complaint.message,
          .place = complaint.kind == Complaint::Kind::Syntax ? Place()
                                                             : complaint.place};
}

//===----------------------------------------------------------------------===//
// Comparing
//===----------------------------------------------------------------------===//

Result Checker::judgeFunction(const Function &before, const Module &after,
                              StringRef text) {
  const Function *namesake = after.find(before.name);
  const std::optional<Complaint> &unreadable =
      namesake ? namesake->complaint : after.complaint;
  Result result = [&]() -> Result {
    if (before.complaint)
      return resultOf(*before.complaint);
    if (unreadable)
      return {Verdict::Unsupported,
              "cannot read the output: " + unreadable->message};
    if (namesake)
      return judge(before.op, namesake->op, text, effort, solver);
    // Lowered to an op of another kind, it may well still be there.
    if (after.hasSymbol(before.name))
      return {Verdict::Unsupported, "it is no longer a function with a body"};
    return {.verdict = Verdict::Miscompile,
            .message = "removed the public function @" + before.name,
            .symptom = "lost function"};
  }();
  result.function = before.name;
  if (result.place.line == 0)
    result.place = before.place;
  return result;
}

std::vector<Result> Checker::judgeModule(const Module &before,
                                         const Module &after, StringRef text) {
  if (before.complaint)
    return {resultOf(*before.complaint)};
  std::vector<Result> results;
  for (const Function &function : before.functions)
    if (!function.isPrivate || after.complaint || after.find(function.name))
      results.push_back(judgeFunction(function, after, text));
  return results;
}

Report Checker::compare(StringRef before, StringRef after,
                        const Pipeline &settings) {
  Module source = read(before, settings), target = read(after, settings);
  if (const Complaint *complaint = target.anyComplaint();
      complaint && !source.anyComplaint() &&
      resultOf(*complaint).verdict == Verdict::IllFormed)
    return {{{Verdict::IllFormed,
              text("line {0} of the second file: {1}", complaint->place.line,
                   complaint->message)}}};
  return {judgeModule(source, target, before)};
}

/// Finds the first pass after which the function is wrong. There may be none,
/// as the parser builds the bodies of named ops. If a pass before that one has
/// written invalid IR, the report on that is returned instead.
std::optional<Report> Checker::blame(Result &result, const Module &source,
                                     StringRef text, const Pipeline &pipeline,
                                     Report &report) {
  size_t count = 0;
  std::string output = report.output;
  for (; count < pipeline.passes.size(); ++count) {
    Outcome partial = compiler.compile(text, pipeline.slice(0, count));
    if (!partial.isDone())
      continue;
    Module stage = Module::read(partial.output, compiler.release, *context);
    if (stage.anyComplaint() && rejects(partial.output, pipeline))
      return explainFailure(text, pipeline.slice(0, count), std::move(partial));
    Result earlier = judgeFunction(*source.find(result.function), stage, text);
    if (earlier.verdict == result.verdict) {
      result = std::move(earlier);
      output = std::move(partial.output);
      break;
    }
  }
  if (count > 0)
    result.pass = pipeline.passes[count - 1].name;
  if (&result == report.finding()) {
    report.numPasses = count;
    report.output = std::move(output);
  }
  return std::nullopt;
}

Report Checker::check(StringRef text, const Pipeline &pipeline) {
  if (std::optional<Complaint> complaint = Module::checkLimits(text))
    return {{resultOf(*complaint)}};
  Outcome outcome = compiler.compile(text, pipeline);
  if (!outcome.isDone())
    return explainFailure(text, pipeline, std::move(outcome));
  Module source = read(text, pipeline);
  Module target = Module::read(outcome.output, compiler.release, *context);
  if (target.anyComplaint() && rejects(outcome.output, pipeline))
    return explainFailure(text, pipeline, std::move(outcome));

  if (source.op && pipeline.passes.size() > 1 && needsStages(*source.op))
    return checkInStages(source, text, pipeline);

  Report report{judgeModule(source, target, text), std::move(outcome.output)};
  for (Result &result : report.results)
    if (result.verdict == Verdict::Miscompile ||
        (result.verdict == Verdict::Contested && effort.explains))
      if (std::optional<Report> earlier =
              blame(result, source, text, pipeline, report))
        return *earlier;
  return report;
}

} // namespace lockstep
