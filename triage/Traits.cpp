#include "triage/Traits.h"

namespace lockstep {

Traits traitsOf(Operation *root) {
  Traits traits;
  for (auto ofFamily : {shard::traitsOf, xegpu::traitsOf, transform::traitsOf})
    if (root)
      traits.merge(ofFamily(root));
  return traits;
}

static bool isPlain(StringRef trait) { return trait.starts_with('~'); }

bool gainsTrait(const Traits &before, const Traits &after) {
  return llvm::any_of(after, [&](const std::string &trait) {
    return !isPlain(trait) && !before.contains(trait);
  });
}

std::vector<std::string> tellingTraits(const Traits &traits) {
  for (StringRef trait : traits)
    if (trait.consume_front("!"))
      return {trait.str()};
  bool areAllPlain = llvm::all_of(traits, isPlain);
  std::vector<std::string> telling;
  for (StringRef trait : traits)
    if (areAllPlain || !isPlain(trait))
      telling.push_back(trait.ltrim("~=").str());
  return telling;
}

std::optional<std::string> traitOfSizes(const Traits &traits) {
  for (const std::string &trait : traits)
    if (!isPlain(trait) && !trait.starts_with('='))
      return StringRef(trait).ltrim('!').str();
  return std::nullopt;
}

} // namespace lockstep
