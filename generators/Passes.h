#ifndef LOCKSTEP_GENERATORS_PASSES_H
#define LOCKSTEP_GENERATORS_PASSES_H

#include "generators/Generator.h"

namespace lockstep {

struct PassChoice {
  std::string pass;
  /// 0 where the pass has nothing to work on.
  unsigned weight;
  /// The op to nest it in, if it needs one.
  StringRef anchor = "";
};

/// Adds to `passes` one of the `choices` that the compiler has, if there is
/// one.
void drawPass(ArrayRef<PassChoice> choices, Tape &tape,
              const Vocabulary &vocabulary, std::vector<std::string> &passes);

} // namespace lockstep

#endif // LOCKSTEP_GENERATORS_PASSES_H
