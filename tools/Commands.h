// The subcommands of `lockstep`. Each declares its flags, parses them and
// returns an exit code, or an error that counts as bad usage.

#ifndef LOCKSTEP_TOOLS_COMMANDS_H
#define LOCKSTEP_TOOLS_COMMANDS_H

#include "support/LLVM.h"

#include <vector>

namespace lockstep {

struct Invocation {
  /// Parses the flags that have been declared. Exits if they are wrong.
  void parse() const;

  std::string overview;
  /// Up to any `--`. The first is "lockstep COMMAND".
  std::vector<std::string> arguments;
  /// What follows `--`.
  std::optional<std::vector<std::string>> passFlags;
};

Expected<int> runCheck(const Invocation &invocation);
Expected<int> runDiff(const Invocation &invocation);
Expected<int> runExplain(const Invocation &invocation);
Expected<int> runFuzz(const Invocation &invocation);
Expected<int> runGen(const Invocation &invocation);
Expected<int> runReduce(const Invocation &invocation);
Expected<int> runReplay(const Invocation &invocation);
Expected<int> runReport(const Invocation &invocation);
Expected<int> runRun(const Invocation &invocation);
Expected<int> runTriage(const Invocation &invocation);

} // namespace lockstep

#endif // LOCKSTEP_TOOLS_COMMANDS_H
