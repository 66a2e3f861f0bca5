#ifndef LOCKSTEP_COMPILERS_PIPELINE_H
#define LOCKSTEP_COMPILERS_PIPELINE_H

#include "support/LLVM.h"

#include <vector>

namespace lockstep {

/// A sequence of passes, taken apart so that any stretch of it can be run.
struct Pipeline {
  struct Pass {
    /// The ops that it is nested in, below the top module.
    SmallVector<std::string, 0> anchors;
    std::string name;
    std::string options;

    /// `func.func(name{options})`.
    std::string str() const;
    bool operator==(const Pass &) const = default;
  };

  /// Reads `builtin.module(func.func(a, b{x=1}))`. The outer module is
  /// optional.
  static Expected<Pipeline> parse(StringRef text);
  /// Reads mlir-opt's command line, less its program name. Input files and the
  /// flags that only affect printing or testing are dropped.
  static Expected<Pipeline> fromArguments(ArrayRef<std::string> arguments);

  /// `builtin.module(...)`.
  std::string str() const;
  /// The arguments that make mlir-opt run this.
  std::vector<std::string> arguments() const;
  /// The same, quoted for a shell.
  std::string commandLine() const;

  /// This pipeline with only `count` passes, starting at number `first`.
  Pipeline slice(size_t first, size_t count) const;

  bool operator==(const Pipeline &) const = default;

  std::vector<Pass> passes;
  /// Whether the passes were given as flags, and so find their own anchors.
  bool isFlags = false;
  /// The arguments that are not passes but change what the compiler accepts.
  std::vector<std::string> settings;
};

/// `word` as one word of a shell command.
std::string shellQuote(StringRef word);

} // namespace lockstep

#endif // LOCKSTEP_COMPILERS_PIPELINE_H
