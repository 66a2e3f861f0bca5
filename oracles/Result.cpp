#include "oracles/Result.h"

namespace lockstep {

namespace {
struct VerdictRow {
  Verdict verdict;
  StringRef name;
  int exitCode;
};
} // namespace

/// In the order of the enum.
static constexpr VerdictRow verdicts[] = {
    {Verdict::Proved, "proved", 0},
    {Verdict::Tested, "tested", 0},
    {Verdict::Unchanged, "unchanged", 0},
    {Verdict::Miscompile, "miscompile", 1},
    {Verdict::Crash, "crash", 1},
    {Verdict::Hang, "hang", 1},
    {Verdict::InvalidOutput, "invalid-output", 1},
    {Verdict::IllFormed, "ill-formed", 2},
    {Verdict::Refused, "refused", 3},
    {Verdict::Unsupported, "unsupported", 3},
    {Verdict::Contested, "contested", 3},
    {Verdict::InternalError, "internal-error", 4},
};

StringRef nameOf(Verdict verdict) {
  return verdicts[std::to_underlying(verdict)].name;
}

int exitCodeOf(Verdict verdict) {
  return verdicts[std::to_underlying(verdict)].exitCode;
}

std::optional<Verdict> parseVerdict(StringRef name) {
  for (const VerdictRow &row : verdicts)
    if (row.name == name)
      return row.verdict;
  return std::nullopt;
}

int Tally::exitCode() const {
  for (int code : {4, 1, 2, 3})
    for (const VerdictRow &row : verdicts)
      if (row.exitCode == code && (*this)[row.verdict] > 0)
        return code;
  return 0;
}

std::string Tally::str() const {
  SmallVector<std::string> parts;
  for (const VerdictRow &row : verdicts)
    if (int64_t count = (*this)[row.verdict])
      parts.push_back(text("{0} {1}", count, row.name));
  return llvm::join(parts, ", ");
}

llvm::json::Object Tally::toJSON() const {
  llvm::json::Object object;
  for (const VerdictRow &row : verdicts)
    object[row.name] = (*this)[row.verdict];
  return object;
}

} // namespace lockstep
