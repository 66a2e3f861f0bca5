// What Lockstep has to say about one function.

#ifndef LOCKSTEP_ORACLES_RESULT_H
#define LOCKSTEP_ORACLES_RESULT_H

#include "compilers/Reader.h"
#include "oracles/Picture.h"

#include "llvm/Support/JSON.h"

namespace lockstep {

/// docs/verdicts.md says what each means.
enum class Verdict : uint8_t {
  Proved,
  Tested,
  Unchanged,
  Miscompile,
  Crash,
  Hang,
  InvalidOutput,
  IllFormed,
  Refused,
  Unsupported,
  Contested,
  /// Lockstep itself failed.
  InternalError,
};

StringRef nameOf(Verdict verdict);
std::optional<Verdict> parseVerdict(StringRef name);
int exitCodeOf(Verdict verdict);
/// Whether the compiler is at fault.
inline bool isFinding(Verdict verdict) { return exitCodeOf(verdict) == 1; }

/// How often each verdict came up.
class Tally {
public:
  void add(Verdict verdict) { ++counts[std::to_underlying(verdict)]; }
  int64_t operator[](Verdict verdict) const {
    return counts[std::to_underlying(verdict)];
  }
  int64_t total() const { return llvm::sum_of(counts); }

  /// The gravest of the exit codes, in the order 4, 1, 2, 3, 0.
  int exitCode() const;
  /// "2 proved, 1 miscompile".
  std::string str() const;
  /// A count for every verdict.
  llvm::json::Object toJSON() const;

private:
  std::array<int64_t, std::to_underlying(Verdict::InternalError) + 1> counts{};
};

/// The symptom of a miscompile that shows in nothing but an element, or its
/// poison.
constexpr const char *wrongValue = "wrong value";

struct Result {
  Verdict verdict;
  std::string message;
  /// Empty for a failure that belongs to no function.
  std::string function;
  Place place;
  /// Labelled lines that go below the message: where, input, expected, actual.
  std::vector<std::pair<std::string, std::string>> details;

  /// The guilty pass. Empty if there is none, as when the parser crashed.
  std::string pass;
  /// How the fault showed, in words that do not depend on the program: an
  /// undefined behaviour, a verifier's rule, an assertion.
  std::string symptom;
  /// After a crash, the function names, innermost first, one a line.
  std::string stack;
  /// Whether a finding is of lower rank, because its input is ill-formed.
  bool isOnBadInput = false;

  /// Whether the compiler changed the function and values were compared.
  bool isCompared = false;
  /// Whether it took the solver to find the fault.
  bool needsSolver = false;
  /// Whether the solver gave an input on which the interpreter saw no fault.
  bool isModelRejected = false;

  /// The witness of a miscompile, if it was explained and can be drawn.
  std::vector<Panel> picture;
};

/// `bytes` with anything that is not UTF-8 replaced, as JSON needs it.
inline std::string toUTF8(StringRef bytes) {
  return llvm::json::isUTF8(bytes) ? bytes.str() : llvm::json::fixUTF8(bytes);
}

} // namespace lockstep

#endif // LOCKSTEP_ORACLES_RESULT_H
