// Turning files that once failed into findings.

#ifndef LOCKSTEP_FUZZERS_PILE_H
#define LOCKSTEP_FUZZERS_PILE_H

#include "compilers/TestFile.h"
#include "fuzzers/Crew.h"

namespace lockstep {

/// Whether libFuzzer would have given a file this name.
bool isArtifact(StringRef path);

struct Pile {
  std::vector<std::string> files;
  std::function<Expected<std::vector<Pipeline>>(const TestFile &, size_t chunk)>
      pipelinesFor;
  /// Hears what became of each input, one call at a time: the folder of its
  /// finding, if it has one.
  std::function<void(const Chunk &, const Result &, StringRef folder)> onResult;
  /// Hears of a file that cannot be used, which does not stop the others.
  std::function<void(StringRef path, Error)> onBadFile;
};

Expected<Progress> triagePile(const Pile &pile, Crew &crew);

} // namespace lockstep

#endif // LOCKSTEP_FUZZERS_PILE_H
