// A finding as it is kept for good. docs/findings.md describes its files.

#ifndef LOCKSTEP_TRIAGE_FINDING_H
#define LOCKSTEP_TRIAGE_FINDING_H

#include "triage/Cause.h"

namespace lockstep {

/// Where a fault came from: from a campaign, from a file, or from a campaign
/// that started with a file.
struct Origin {
  std::optional<std::string> family;
  /// Program number `program` of the sequence `seed`.
  std::optional<uint64_t> seed, program;
  /// Without its folder.
  std::optional<std::string> file;
  /// Whether the program was made by changing another.
  bool isMutant = false;
};

/// A compiler, in words that say nothing of the machine.
struct CompilerName {
  static CompilerName of(const Compiler &compiler);

  /// "MLIR 22.1.8", or for a tool that is no stock one "iree-opt 22.1.8".
  std::string str() const;
  Release release() const;
  /// Whether both are upstream's compiler or both the same other tool.
  bool isSameTool(const CompilerName &other) const;
  bool isOlderThan(const CompilerName &other) const;
  auto operator<=>(const CompilerName &) const = default;

  /// "upstream", "own" or the name of a file.
  std::string tool;
  std::string version;
};

/// What became of a finding on one compiler.
struct Replay {
  enum class Status : uint8_t {
    Reproduces,
    /// Clean on the compiler that had the fault, or on a later version.
    Fixed,
    /// Clean on any other.
    Absent,
    /// A fault with another verdict.
    Differs,
    /// The compiler or Lockstep cannot take the program or its passes.
    Unknown,
  };
  bool operator==(const Replay &) const = default;

  CompilerName compiler;
  Status status = Status::Unknown;
  Verdict verdict = Verdict::Unsupported;
  std::string message;
};

StringRef nameOf(Replay::Status status);

struct Finding {
  /// A later release may add keys to `finding.json` without raising this, and
  /// those are kept. It raises this if an older one would misread the file.
  static constexpr int formatVersion = 1;

  /// Seen once, just now.
  static Finding of(const Fault &fault, const Cause &cause,
                    const Origin &origin, Checker &checker);
  /// Reads the files in `folder`.
  static Expected<Finding> load(StringRef folder);
  /// Each file's name and contents. `finding.json` comes last.
  std::vector<std::pair<StringRef, std::string>> files() const;

  /// Miscompiles come first. Within those and within the rest, passes that are
  /// only for tests come last, and before them faults on ill-formed input.
  bool outranks(const Finding &other) const;
  /// Whether it makes a better example of the same cause.
  bool isClearerThan(const Finding &other) const;
  /// "linalg-morph-ops: miscompile (makes contraction)".
  std::string title() const;

  /// Adds `replay`, or puts it in the place of one on the same compiler.
  void record(const Replay &replay);

  std::string id;
  Cause cause;
  std::string message;
  bool isOnBadInput = false, isFlaky = false, isReduced = false;
  CompilerName compiler;
  std::string lockstepVersion;
  Origin origin;
  int64_t count = 0;
  /// In UTC, as in "2026-01-31T23:59:00Z".
  std::string firstSeen, lastSeen;

  Job job;
  /// 0 if Lockstep cannot read the program.
  int64_t numOps = 0;
  /// What the guilty pass made of it. Empty if it made nothing.
  std::string after;
  std::vector<std::pair<std::string, std::string>> details;
  std::vector<Panel> picture;
  /// The oldest version first.
  std::vector<Replay> replays;

  /// `finding.json` as it was read, for the keys that we do not know.
  llvm::json::Object stored;
};

/// The time in the form that findings have.
std::string timestamp();

/// A report for upstream's tracker, in Markdown, that needs only stock tools.
std::string draftReport(const Finding &finding);

} // namespace lockstep

#endif // LOCKSTEP_TRIAGE_FINDING_H
