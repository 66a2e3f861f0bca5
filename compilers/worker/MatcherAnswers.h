#ifndef LOCKSTEP_COMPILERS_WORKER_MATCHERANSWERS_H
#define LOCKSTEP_COMPILERS_WORKER_MATCHERANSWERS_H

#include "support/Indices.h"

namespace mlir {
class Operation;
} // namespace mlir

namespace lockstep {

/// What one implementation's matchers say about the ops of a module, as lines
/// of the form `<op number> <matcher> <answer>` that `lockstep diff` compares.
class MatcherAnswers {
public:
  void beginOp() { ++op; }

  void add(StringRef matcher, bool matches) {
    addLine(matcher, matches ? "yes" : "no");
  }

  /// A match that comes with lists of numbers.
  template <typename... Lists>
  void addLists(StringRef matcher, const Lists &...lists) {
    addLine(
        matcher,
        llvm::join_items(
            "", text("[{0}]", joinInts(Ints(lists.begin(), lists.end())))...));
  }

  template <typename List>
  void add(StringRef matcher, const std::optional<List> &list) {
    list ? addLists(matcher, *list) : add(matcher, false);
  }

  std::string lines;

private:
  void addLine(StringRef matcher, StringRef answer) {
    lines += text("{0} {1} {2}\n", op, matcher, answer);
  }

  int op = -1;
};

/// Adds the answers about `op`, if it is one that matchers apply to.
using AskMatchers = void (*)(mlir::Operation *op, MatcherAnswers &answers);

void askUpstreamMatchers(mlir::Operation *op, MatcherAnswers &answers);

} // namespace lockstep

#endif // LOCKSTEP_COMPILERS_WORKER_MATCHERANSWERS_H
