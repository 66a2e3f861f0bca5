#include "generators/Passes.h"

namespace lockstep {

void drawPass(ArrayRef<PassChoice> choices, Tape &tape,
              const Vocabulary &vocabulary, std::vector<std::string> &passes) {
  auto weights = llvm::map_to_vector(choices, [&](const PassChoice &choice) {
    return choice.weight > 0 && vocabulary.hasPass(choice.pass) ? choice.weight
                                                                : 0;
  });
  if (llvm::sum_of(weights) == 0)
    return;
  const PassChoice &choice = choices[tape.weighted(weights)];
  passes.push_back(choice.anchor.empty()
                       ? choice.pass
                       : text("{0}({1})", choice.anchor, choice.pass));
}

} // namespace lockstep
