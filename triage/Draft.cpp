// Upstream asks that a report say that a fuzzer found it, give the command and
// the reduced program, name the guilty pass and the first version with the
// fault, and be read by a person before it is filed.

#include "triage/Finding.h"
#include "triage/Render.h"

namespace lockstep {

/// `code` between runs of backticks that are longer than any inside.
static std::string fenced(StringRef language, StringRef code) {
  std::string fence = "```";
  while (code.contains(fence))
    fence += '`';
  return text("{0}{1}\n{2}\n{0}\n", fence, language, code.rtrim());
}

/// `words` as one line that Markdown shows as it is.
static std::string plain(StringRef words) {
  std::string escaped;
  for (char c : printable(words)) {
    if (StringRef("\\`*_[]<>|&~").contains(c))
      escaped += '\\';
    escaped += c;
  }
  return escaped;
}

static std::string describeVersions(const Finding &finding) {
  CompilerName first = finding.compiler;
  std::string table = "| Compiler | Fault | Verdict |\n|---|---|---|\n";
  for (const Replay &replay : finding.replays) {
    table += text("| {0} | {1} | {2} |\n", plain(replay.compiler.str()),
                  nameOf(replay.status), nameOf(replay.verdict));
    if (replay.status == Replay::Status::Reproduces &&
        replay.compiler.isOlderThan(first))
      first = replay.compiler;
  }
  if (finding.replays.empty())
    return text("Seen on {0}. No other version was tried.\n",
                plain(first.str()));
  return text("The first version known to have it is {0}.\n\n{1}",
              plain(first.str()), table);
}

std::string draftReport(const Finding &finding) {
  const Cause &cause = finding.cause;
  std::string report =
      text("# [mlir] {0}\n\nA fuzzer found this{1}. This is a draft: check it "
           "before you file it.\n",
           plain(finding.title()), finding.isReduced ? " and reduced it" : "");
  if (finding.isFlaky)
    report += "\nIt does not show in every run.\n";
  if (finding.isOnBadInput)
    report += "\nThe input is ill-formed, so an error would be the right "
              "answer.\n";

  report +=
      "\n## Reproduce\n\n" +
      fenced("sh", "mlir-opt case.mlir " + finding.job.pipeline.commandLine()) +
      "\nwhere `case.mlir` is:\n\n" + fenced("mlir", finding.job.text);
  if (!finding.after.empty())
    report += text("\n## After {0}\n\n{1}",
                   cause.pass.empty() ? "parsing" : plain(cause.pass),
                   fenced("mlir", finding.after));
  report += "\n## What is wrong\n\n" +
            fenced("text", printable(finding.message) + '\n' +
                               showDetails(finding.details));
  if (cause.verdict == Verdict::Miscompile)
    report += "\nThe program has no undefined behaviour on this input.\n";
  return report + "\n## Versions\n\n" + describeVersions(finding);
}

} // namespace lockstep
