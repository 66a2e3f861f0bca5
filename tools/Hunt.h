// What the commands that make findings share: flags, progress and the summary.

#ifndef LOCKSTEP_TOOLS_HUNT_H
#define LOCKSTEP_TOOLS_HUNT_H

#include "fuzzers/Crew.h"
#include "tools/Flags.h"

namespace lockstep {

struct Hunt {
  Hunt(Milliseconds timeLimit, const Effort &effort)
      : compilerFlags(timeLimit), effortFlags(effort) {}

  /// Lets `work` use a crew, prints the summary, and gives the exit code.
  Expected<int> run(function_ref<Expected<Progress>(Crew &)> work,
                    std::optional<uint64_t> seed = {});

  Flag<std::string> folder{"out", "folder",
                           "Where to keep the findings. By default ./findings",
                           cl::init("findings")};
  Shown<cl::list<std::string>> known{
      "known", "folder", "Exit with 0 if all findings are among those here"};
  Flag<unsigned> jobs{"jobs", "N",
                      "How many threads to use. By default one for each core"};
  CompilerFlags compilerFlags;
  EffortFlags effortFlags;
  JSONFlag json;
};

} // namespace lockstep

#endif // LOCKSTEP_TOOLS_HUNT_H
