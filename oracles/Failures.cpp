// The verdict when a compiler gives no usable output.

#include "oracles/Checker.h"

#include "llvm/Support/Regex.h"
#include "llvm/Support/SaveAndRestore.h"

namespace lockstep {

using Status = Outcome::Status;

/// Reads `file:3:7: error: message`.
static bool readLocatedError(StringRef line, Result &result) {
  auto [where, message] = line.split(": error: ");
  auto [rest, column] = where.rsplit(':');
  Place place;
  if (where == line || where.contains(' ') ||
      !llvm::to_integer(rest.rsplit(':').second, place.line) ||
      !llvm::to_integer(column, place.column))
    return false;
  result.place = place;
  result.message = message;
  return true;
}

Result readError(const Outcome &outcome) {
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
    if (readLocatedError(line, result))
      return result;
  result.message = lines.empty() ? "it gave no reason" : lines.front();
  return result;
}

static bool isAboutUsage(const Outcome &outcome) {
  static constexpr StringRef complaints[] = {
      "Unknown command line argument",
      "does not refer to a registered pass",
      "no such option",
      "failed to add `",
      "for the --",
      "Can't add pass",
      "unable to schedule pass",
      "' pass manager"};
  return outcome.status == Status::Failed &&
         llvm::any_of(complaints, [&](StringRef complaint) {
           return StringRef(outcome.errors).contains(complaint);
         });
}

/// The shortest prefix that goes wrong, given that one of `count` passes does.
static size_t findFirstFailure(Compilation &compilation, size_t count) {
  const Outcome &outcome = compilation.outcome(count);
  if (outcome.course.numPassesBegun)
    return std::min<size_t>(*outcome.course.numPassesBegun, count);
  for (size_t shorter = 0; shorter < count; ++shorter)
    if (const Outcome &partial = compilation.outcome(shorter);
        !partial.isDone() ||
        (outcome.isDone() && compilation.rejection(partial.output)))
      return shorter;
  return count;
}

/// Whether `outcome`, of the passes `guilty`, is a failure to write valid IR.
/// Gives that IR, and puts a better reason in `result` if there is one.
std::optional<std::string>
Checker::findInvalidOutput(const Compilation &compilation,
                           const Pipeline &guilty, const Outcome &outcome,
                           Result &result) {
  if (outcome.isDone()) {
    std::optional<Outcome> rejection = compilation.rejection(outcome.output);
    if (rejection)
      result = {.message = readError(*rejection).message};
    return rejection ? std::optional(outcome.output) : std::nullopt;
  }
  const Outcome::Course &course = outcome.course;
  if (guilty.passes.empty() || (course.numPassesBegun && !course.isInvalid))
    return std::nullopt;
  if (course.isInvalid && !effort.explains)
    return "";
  // From outside, a pass that fails and one that leaves invalid IR look alike
  // until the verifier is turned off.
  Outcome unverified = compiler.compile(compilation.text, guilty,
                                        {.verifiesAfterPasses = false});
  if (course.isInvalid || unverified.status == Status::Crashed ||
      (unverified.isDone() && compilation.rejection(unverified.output)))
    return unverified.output;
  return std::nullopt;
}

std::optional<Result> Checker::findDefect(StringRef text,
                                          const Pipeline &settings) {
  Module source = read(text, settings);
  if (const Complaint *complaint = source.anyComplaint();
      complaint && resultOf(*complaint).verdict == Verdict::IllFormed)
    return resultOf(*complaint);
  for (const Function &function : source.functions)
    if (function.op)
      if (std::optional<Result> defect =

              lockstep::findDefect(function.op, effort, solver))
        return defect;
  return std::nullopt;
}

Report Checker::explainFailure(Compilation &compilation, size_t count) {
  const Outcome &whole = compilation.outcome(count);
  if (whole.status == Status::Lost)
    return {{{Verdict::InternalError, whole.errors}}};
  if (isAboutUsage(whole))
    return {
        .results = {{Verdict::IllFormed, "the compiler rejects the pipeline: " +
                                             readError(whole).message}},
        .isBadUsage = true};

  Report report{.numPasses = findFirstFailure(compilation, count)};
  const Outcome &outcome = whole.course.numPassesBegun
                               ? whole
                               : compilation.outcome(report.numPasses);
  report.status = outcome.status;
  Pipeline guilty = compilation.pipeline.slice(0, report.numPasses);

  Result result = readError(outcome);
  auto settle = [&](Verdict verdict, StringRef what) {
    result.verdict = verdict;
    result.symptom = result.message;
    result.message = text("{0}: {1}", what, result.message);
  };
  if (outcome.status == Status::Crashed) {
    settle(Verdict::Crash, guilty.passes.empty()
                               ? "crashed while reading the input"
                               : "crashed");
    result.stack = outcome.stack;
  } else if (outcome.status == Status::Hung) {
    settle(Verdict::Hang, "did not finish");
  } else if (auto output =
                 findInvalidOutput(compilation, guilty, outcome, result)) {
    settle(Verdict::InvalidOutput, "wrote invalid IR");
    report.output = std::move(*output);
  } else {
    settle(Verdict::Refused,
           guilty.passes.empty() ? "rejected the input" : "declined the input");
  }
  if (!guilty.passes.empty())
    result.pass = guilty.passes.back().name;

  llvm::SaveAndRestore wary(
      isWary, isWary || (guilty.passes.empty() && isFinding(result.verdict)));
  std::optional<Result> defect = effort.vetsInput || guilty.passes.empty()
                                     ? findDefect(compilation.text, guilty)
                                     : std::nullopt;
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
