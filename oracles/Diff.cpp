#include "oracles/Diff.h"

#include "oracles/Execution.h"

#include "llvm/Support/Regex.h"

namespace lockstep {

using Output = CompileOptions::Output;

static Disagreement disagreement(StringRef aspect, std::string message) {
  for (const IntendedDifference &intended : intendedDifferences())
    if (intended.aspect == aspect &&
        llvm::Regex(intended.pattern).match(message))
      return {aspect, std::move(message), intended.reason};
  return {aspect, std::move(message)};
}

static bool usesDialect(const Module &module, ArrayRef<StringRef> dialects) {
  auto isListed = [&](Operation *op) {
    return llvm::is_contained(dialects, op->getName().getDialectNamespace())
               ? mlir::WalkResult::interrupt()
               : mlir::WalkResult::advance();
  };
  return module.op && module.op.get()->walk(isListed).wasInterrupted();
}

/// Whether the module has ops that upstream does not.
static bool isOursAlone(const Module &module) {
  return usesDialect(module, {"thlo", "gml_st"});
}

static bool isOursAlone(const Module &module, const Pipeline &pipeline) {
  return isOursAlone(module) ||
         llvm::any_of(pipeline.passes, [](const Pipeline::Pass &pass) {
           return pass.name.starts_with("gml-");
         });
}

static std::string genericForm(const Module &module) {
  return module.anyComplaint() ? module.anyComplaint()->message
                               : printOp(*module.op, /*isGeneric=*/true);
}

/// The first line that is not the same in both texts, if there is one.
static std::optional<std::string> firstDifference(StringRef firstName,
                                                  StringRef first,
                                                  StringRef secondName,
                                                  StringRef second) {
  // The names of the ops in generic form whose regions are open.
  SmallVector<StringRef> enclosing;
  for (auto [a, b] : llvm::zip_longest(llvm::split(first.rtrim(), '\n'),
                                       llvm::split(second.rtrim(), '\n'))) {
    if (a != b)
      return text("{0} `{1}`, {2} `{3}`{4}", firstName, a.value_or("").ltrim(),
                  secondName, b.value_or("").ltrim(),
                  enclosing.empty() ? "" : " in " + enclosing.back().str());
    if (a->ends_with("({"))
      enclosing.push_back(a->split('"').second.split('"').first);
    else if (a->ltrim().starts_with("})") && !enclosing.empty())
      enclosing.pop_back();
  }
  return std::nullopt;
}

static void diffMatchers(Operation *root, StringRef theirLines,
                         std::vector<Disagreement> &found) {
  MatcherAnswers ours;
  root->walk([&](Operation *op) { linalg::askMatchers(op, ours); });
  // By op and matcher: our answer and theirs.
  std::map<std::pair<StringRef, StringRef>,
           std::array<std::optional<StringRef>, 2>>
      answers;
  for (auto [side, lines] :
       llvm::enumerate(std::array<StringRef, 2>{ours.lines, theirLines}))
    for (StringRef line : llvm::split(lines, '\n')) {
      auto [op, rest] = line.split(' ');
      answers[{op, rest.split(' ').first}][side] = rest.split(' ').second;
    }
  for (auto [question, sides] : answers)
    if (sides[0] != sides[1])
      found.push_back(disagreement(
          "matcher", text("{0} on structured op {1}: ours {2}, upstream {3}",
                          question.second, question.first,
                          sides[0].value_or("no"), sides[1].value_or("no"))));
}

std::vector<Disagreement> diffDialects(StringRef program, Checker &theirs) {
  Compiler &upstream = theirs.compiler;
  auto read = [&](StringRef text) {
    return Module::read(text, upstream.release, *theirs.context);
  };
  Module ours = read(program);
  const Complaint *complaint = ours.anyComplaint();
  if (isOursAlone(ours) && !complaint) {
    if (auto change = firstDifference("ours turns", genericForm(ours), "into",
                                      genericForm(read(printOp(*ours.op)))))
      return {disagreement("round-trip", *change)};
    return {};
  }
  Outcome generic = upstream.compile(program, {});
  if (!generic.isDone()) {
    if (complaint && generic.status == Outcome::Status::Failed)
      return {};
    return {disagreement(
        "verifier",
        text("upstream {0}; ours {1}",
             generic.status == Outcome::Status::Failed
                 ? "rejects it: " + readError(generic).message
                 : "crashes",
             complaint ? "rejects it: " + complaint->message : "accepts it"))};
  }
  Module reread = read(generic.output);
  if (reread.op && hasUnknownOps(*reread.op))
    return {disagreement("verifier", "it has ops that we lack")};
  if (complaint || !reread.op)
    return {disagreement(
        "verifier",
        "upstream accepts it; ours rejects it: " +
            (complaint ? complaint : reread.anyComplaint())->message)};

  std::vector<Disagreement> found;
  auto compare = [&](StringRef aspect, StringRef firstName, StringRef first,
                     StringRef secondName, StringRef second) {
    if (std::optional<std::string> message =
            firstDifference(firstName, first, secondName, second))
      found.push_back(disagreement(aspect, *message));
  };

  std::string ourCustom = printOp(*ours.op), ourGeneric = genericForm(ours),
              theirGeneric = genericForm(reread);
  Outcome custom = upstream.compile(program, {}, {Output::Custom});
  compare("printer", "ours", respell(ourCustom, upstream.release), "upstream",
          custom.output);
  auto defectOf = [&](const Module &module) -> std::optional<Result> {
    for (const Function &function : module.functions)
      if (auto defect = function.op ? findDefect(function.op, theirs.effort,
                                                 theirs.solver)
                                    : std::nullopt)
        return defect;
    return std::nullopt;
  };
  if (auto defect = ourGeneric != theirGeneric && !defectOf(ours)
                        ? defectOf(reread)
                        : std::nullopt)
    found.push_back(
        disagreement("printer", "as upstream builds it, " + defect->message));
  else
    compare("printer", "ours in generic form", ourGeneric, "upstream",
            theirGeneric);
  compare("round-trip", "ours turns", ourGeneric, "into",
          genericForm(read(ourCustom)));
  Outcome again = upstream.compile(custom.output, {});
  compare("round-trip", "upstream turns", theirGeneric, "into",
          again.isDone() ? genericForm(read(again.output))
                         : readError(again).message);

  if (upstream.name == "upstream") {
    Outcome answers = upstream.compile(program, {}, {Output::Matchers});
    if (answers.isDone())
      diffMatchers(*ours.op, answers.output, found);
    else
      found.push_back(disagreement("matcher", "upstream's matchers crash"));
  }
  return found;
}

std::vector<Disagreement> diffPasses(StringRef program,
                                     const Pipeline &pipeline, Checker &ours,
                                     Checker &theirs) {
  Report own = ours.check(program, pipeline);
  if (own.isBadUsage)
    return {disagreement("pass", "we lack a pass of " + pipeline.str())};
  if (isOursAlone(ours.read(program), pipeline)) {
    if (const Result *fault = own.finding())
      return {
          disagreement("pass", text("{0}: ours {1} ({2})", pipeline.str(),
                                    nameOf(fault->verdict), fault->message))};
    return {};
  }
  Report upstream = theirs.check(program, pipeline);
  // Two results that both refine the input mean the same, as far as it says.
  auto gravest = [](const Report &report) -> const Result * {
    auto found = llvm::find_if(report.results, [](const Result &result) {
      return exitCodeOf(result.verdict) != 0;
    });
    return report.finding()                ? report.finding()
           : found == report.results.end() ? nullptr
                                           : &*found;
  };
  auto describe = [](const Result *result) -> std::string {
    return result ? text("{0} ({1})", nameOf(result->verdict), result->message)
                  : "right";
  };
  const Result *mine = gravest(own), *other = gravest(upstream);
  if ((!mine && !other) || (mine && other && mine->verdict == other->verdict &&
                            !isFinding(mine->verdict)))
    return {};
  return {
      disagreement("pass", text("{0}: ours {1}, upstream {2}", pipeline.str(),
                                describe(mine), describe(other)))};
}

std::vector<Disagreement> diffExecution(StringRef program,
                                        const Pipeline &pipeline, Checker &ours,
                                        Checker &theirs, int64_t &numAgreeing) {
  auto notRun = [](const std::string &why) {
    return disagreement("execution", "not run: " + why);
  };
  Module source = Module::read(program, ownRelease, *theirs.context), lowered;
  // One processor cannot run what is written for many.
  if (theirs.compiler.name != "upstream" || source.anyComplaint() ||
      hasUnknownOps(*source.op) ||
      usesDialect(source, {"shard", "gpu", "xegpu"}))
    return {};
  if (isOursAlone(source, pipeline)) {
    Pipeline lowering = pipeline;
    lowering.passes.push_back({.name = "gml-lower"});
    Outcome outcome = ours.compiler.compile(program, lowering);
    if (!outcome.isDone())
      return {notRun(readError(outcome).message)};
    lowered = Module::read(outcome.output, ownRelease, *theirs.context);
  }

  std::vector<Disagreement> found;
  for (const Function &function : source.functions) {
    const Function *runnable =
        lowered.op ? lowered.find(function.name) : &function;
    if (function.isPrivate || !runnable || !runnable->op)
      continue;
    try {
      if (auto difference =
              compareWithExecution(function.op, runnable->op, theirs))
        found.push_back(disagreement("execution", *difference));
      else
        ++numAgreeing;
    } catch (const Halt &halt) {
      found.push_back(notRun(resultOf(halt).message));
    }
  }
  return found;
}

} // namespace lockstep
