// The verdict when a compiler gives no usable output.

#include "oracles/Checker.h"

#include "llvm/Support/Regex.h"

namespace lockstep {

using Status = Outcome::Status;

Result readError(const Outcome &outcome) {
  static const llvm::Regex located("^[^ ]*:([0-9]+):([0-9]+): error: (.*)");
  static const llvm::Regex fatal(
      "(Assertion .* failed|LLVM ERROR: .*|UNREACHABLE executed)");
  Result result{Verdict::Refused};
  SmallVector<StringRef> lines, groups;
  StringRef(outcome.errors).split(lines, '\n', -1, /*KeepEmpty=*/false);
  if (outcome.status != Status::Failed) {
    result.message = lines.empty() ? "" : lines.back();
    for (StringRef line : lines)
      if (fatal.match(line, &groups))
        result.message = groups[1];
    return result;
  }
  for (StringRef line : lines)
    if (located.match(line, &groups) &&
        llvm::to_integer(groups[1], result.place.line) &&
        llvm::to_integer(groups[2], result.place.column)) {
      result.message = groups[3];
      return result;
    }
  result.message = lines.empty() ? "it gave no reason" : lines.front();
  return result;
}

static bool isAboutUsage(const Outcome &outcome) {
  static const llvm::Regex complaint(
      "Unknown command line argument|does not refer to a registered pass|no "
      "such option|"
      "failed to add `|for the --[a-z-]+ option|Can't add pass|unable to "
      "schedule pass|can't run '.*' pass manager");
  return outcome.status == Status::Failed && complaint.match(outcome.errors);
}

std::optional<Outcome> Checker::rejects(StringRef output,
                                        const Pipeline &pipeline) {
  Outcome reread = compiler.compile(output, pipeline.slice(0, 0));
  return reread.isDone() ? std::nullopt : std::optional(reread);
}

Report Checker::explainFailure(StringRef text, const Pipeline &pipeline,
                               Outcome outcome) {
  if (outcome.status == Status::Lost)
    return {{{Verdict::InternalError, outcome.errors}}};
  if (isAboutUsage(outcome))
    return {
        .results = {{Verdict::IllFormed, "the compiler rejects the pipeline: " +
                                             readError(outcome).message}},
        .isBadUsage = true};

  // The shortest prefix of the pipeline that goes wrong.
  bool isOutputRejected = outcome.isDone();
  Report report{.numPasses = pipeline.passes.size()};
  for (size_t count = 0; count < pipeline.passes.size(); ++count)
    if (Outcome partial = compiler.compile(text, pipeline.slice(0, count));
        !partial.isDone() ||
        (isOutputRejected && rejects(partial.output, pipeline))) {
      outcome = std::move(partial);
      report.numPasses = count;
      break;
    }
  Pipeline guilty = pipeline.slice(0, report.numPasses);

  Result result = readError(outcome);
  auto settle = [&](Verdict verdict, StringRef what) {
    result.verdict = verdict;
    result.symptom = result.message;
    result.message = lockstep::text("{0}: {1}", what, result.message);
  };
  if (outcome.status == Status::Crashed) {
    settle(Verdict::Crash, guilty.passes.empty()
                               ? "crashed while reading the input"
                               : "crashed");
    result.stack = outcome.stack;
  } else if (outcome.status == Status::Hung) {
    settle(Verdict::Hang, "did not finish");
  } else {
    // A pass that fails and one that leaves invalid IR look alike, until the
    // verifier is turned off.
    if (!outcome.isDone() && !guilty.passes.empty())
      outcome = compiler.compile(text, guilty, {.verifiesAfterPasses = false});
    std::optional<Outcome> rejection =
        outcome.isDone() ? rejects(outcome.output, pipeline) : std::nullopt;
    if (rejection && isOutputRejected)
      result = {.message = readError(*rejection).message};
    if (rejection || outcome.status == Status::Crashed)
      settle(Verdict::InvalidOutput, "wrote invalid IR");
    else
      settle(Verdict::Refused, guilty.passes.empty() ? "rejected the input"
                                                     : "declined the input");
    report.output = std::move(outcome.output);
  }
  if (!guilty.passes.empty())
    result.pass = guilty.passes.back().name;

  Module source = read(text, pipeline);
  std::optional<Result> defect;
  if (const Complaint *complaint = source.anyComplaint();
      complaint && resultOf(*complaint).verdict == Verdict::IllFormed)
    defect = resultOf(*complaint);
  for (const Function &function : source.functions)
    if (!defect && function.op)
      defect = findDefect(function.op, effort, solver);
  if (defect && isFinding(result.verdict)) {
    result.isOnBadInput = true;
    result.details.emplace_back("note",
                                "of lower rank, as the input is ill-formed: " +
                                    defect->message);
  }
  report.results = {defect && !isFinding(result.verdict) ? *defect : result};
  return report;
}

} // namespace lockstep
