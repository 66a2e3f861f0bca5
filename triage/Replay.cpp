#include "triage/Replay.h"

#include "triage/Collector.h"
#include "triage/Render.h"

namespace lockstep {

static Job translate(Job job, Release from, Release to) {
  if (from == to)
    return job;
  job.text = respell(upgradeText(job.text, from), to);
  for (Pipeline::Pass &pass : job.pipeline.passes)
    pass.name = respell(upgradeText(pass.name, from), to);
  return job;
}

/// The result that says the most: a finding, or else any doubt.
static Result gravest(const Report &report) {
  if (report.finding())
    return *report.finding();
  if (report.results.empty())
    return {Verdict::Unsupported, "there is no function with a body to check"};
  return *std::ranges::max_element(report.results, {}, [](const Result &one) {
    return exitCodeOf(one.verdict);
  });
}

Replay replay(const Finding &finding, Checker &checker) {
  Job job = translate(finding.job, finding.compiler.release(),
                      checker.compiler.release);
  Report first = checker.check(job.text, job.pipeline);
  Result result = gravest(first);
  for (int left = finding.isFlaky ? 2 * numConfirmations : 0;
       left > 0 && !isFinding(result.verdict); --left)
    if (auto report = llvm::expectedToOptional(
            checkAfresh(job, checker, checker.compiler.limits)))
      result = gravest(*report);

  using enum Replay::Status;
  CompilerName name = CompilerName::of(checker.compiler);
  bool hadFault =
      name.isSameTool(finding.compiler) && !name.isOlderThan(finding.compiler);
  // An error is the right answer to an ill-formed input, and a fair one from a
  // pass that once took the input and went wrong.
  bool isAnswered = result.verdict == Verdict::Refused
                        ? hadFault && !result.pass.empty()
                        : result.verdict == Verdict::IllFormed &&
                              finding.isOnBadInput && hadFault &&
                              !first.isBadUsage;
  Replay::Status status = Unknown;
  if (isFinding(result.verdict))
    status = result.verdict == finding.cause.verdict ? Reproduces : Differs;
  else if (!finding.isFlaky && (exitCodeOf(result.verdict) == 0 || isAnswered))
    status = hadFault ? Fixed : Absent;
  return {name, status, result.verdict, toUTF8(headline(result))};
}

} // namespace lockstep
