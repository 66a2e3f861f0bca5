#include "generators/Generator.h"

namespace lockstep {

static constexpr Generator all[] = {{"linalg", linalg::generate},
                                    {"shard", shard::generate}};

ArrayRef<Generator> generators() { return all; }

Expected<const Generator *> findGenerator(StringRef family) {
  for (const Generator &generator : all)
    if (generator.family == family)
      return &generator;
  return makeError(
      "unknown family '{0}'; the families are {1}", family,
      llvm::join(llvm::map_range(all, std::mem_fn(&Generator::family)), ", "));
}

} // namespace lockstep
