#include "triage/Finding.h"

#include "support/Version.h"
#include "triage/Render.h"

#include "llvm/Support/Path.h"
#include "llvm/Support/SaveAndRestore.h"

#include <ctime>

namespace lockstep {

CompilerName CompilerName::of(const Compiler &compiler) {
  return {toUTF8(llvm::sys::path::filename(compiler.name)),
          toUTF8(compiler.version)};
}

static bool isStock(StringRef tool) {
  return tool == "upstream" || tool.starts_with("mlir-opt");
}

std::string CompilerName::str() const {
  return text("{0} {1}", isStock(tool) ? "MLIR" : tool, version);
}

Release CompilerName::release() const {
  Release major = ownRelease;
  StringRef(version).consumeInteger(10, major);
  return major;
}

bool CompilerName::isSameTool(const CompilerName &other) const {
  return tool == other.tool || (isStock(tool) && isStock(other.tool));
}

bool CompilerName::isOlderThan(const CompilerName &other) const {
  return StringRef(version).compare_numeric(other.version) < 0;
}

std::string timestamp() {
  std::time_t now = std::time(nullptr);
  std::tm parts{};
  std::array<char, 32> shown{};
  std::strftime(shown.data(), shown.size(), "%FT%TZ", gmtime_r(&now, &parts));
  return shown.data();
}

Finding Finding::of(const Fault &fault, const Cause &cause,
                    const Origin &origin, Checker &checker) {
  const Result &result = fault.result();
  Finding finding{.id = cause.id(),
                  .cause = cause,
                  .message = toUTF8(headline(result)),
                  .isOnBadInput = result.isOnBadInput,
                  .isReduced = fault.isReduced,
                  .compiler = CompilerName::of(checker.compiler),
                  .lockstepVersion = std::string(version),
                  .origin = origin,
                  .count = 1,
                  .firstSeen = timestamp(),
                  .job = fault.job,
                  .after = fault.report.output,
                  .picture = result.picture};
  finding.lastSeen = finding.firstSeen;
  finding.job.text = StringRef(fault.job.text).trim().str() + '\n';
  for (const auto &[label, line] : detailsOf(result))
    finding.details.emplace_back(label, toUTF8(line));
  llvm::SaveAndRestore wary(checker.isWary, result.pass.empty());
  if (Module module = checker.read(fault.job.text, fault.job.pipeline);
      module.op)
    module.op->getBody()->walk([&](Operation *) { ++finding.numOps; });
  if (result.verdict == Verdict::Miscompile)
    finding.after = checker.compiler
                        .compile(fault.job.text, fault.job.pipeline,
                                 {CompileOptions::Output::Custom})
                        .output;
  return finding;
}

bool Finding::outranks(const Finding &other) const {
  auto rank = [](const Finding &finding) {
    const Cause &cause = finding.cause;
    return std::tuple(finding.isFlaky, cause.verdict != Verdict::Miscompile,
                      cause.pass.starts_with("test-"), finding.isOnBadInput,
                      cause.verdict, StringRef(finding.id));
  };
  return rank(*this) < rank(other);
}

bool Finding::isClearerThan(const Finding &other) const {
  std::pair ours(!isOnBadInput, isReduced),
      theirs(!other.isOnBadInput, other.isReduced);
  return ours > theirs ||
         (ours == theirs && numOps > 0 && 2 * numOps <= other.numOps);
}

std::string Finding::title() const {
  std::string title =
      text("{0}: {1}", cause.pass.empty() ? "parser" : cause.pass,
           nameOf(cause.verdict));
  return cause.features.empty()
             ? title
             : text("{0} ({1})", title, llvm::join(cause.features, ", "));
}

void Finding::record(const Replay &replay) {
  llvm::erase_if(replays, [&](const Replay &old) {
    return old.compiler == replay.compiler;
  });
  replays.push_back(replay);
  llvm::sort(replays, [](const Replay &a, const Replay &b) {
    return a.compiler.version == b.compiler.version
               ? a.compiler < b.compiler
               : a.compiler.isOlderThan(b.compiler);
  });
}

} // namespace lockstep
