#include "generators/Generator.h"

namespace lockstep {

/// Lockstep's own come first.
static constexpr Generator all[] = {
    {"linalg", linalg::generate},
    {"shard", shard::generate},
    {"xegpu", xegpu::generate},
    {"thlo", thlo::generate, "func.func private @f(!gml_st.point)"},
    {"transform", transform::generate,
     "func.func private @f(!transform.any_op)", /*isOwn=*/false}};

ArrayRef<Generator> generators() { return all; }

ArrayRef<Generator> ownGenerators() {
  return generators().take_while(std::mem_fn(&Generator::isOwn));
}

Expected<const Generator *> findGenerator(StringRef family) {
  for (const Generator &generator : all)
    if (generator.family == family)
      return &generator;
  return makeError(
      "unknown family '{0}'; the families are {1}", family,
      llvm::join(llvm::map_range(all, std::mem_fn(&Generator::family)), ", "));
}

Expected<std::vector<const Generator *>>
chooseGenerators(ArrayRef<std::string> families,
                 function_ref<bool(StringRef)> accepts) {
  auto isKnown = [&](const Generator &generator) {
    return generator.probe.empty() || accepts(generator.probe);
  };
  std::vector<const Generator *> chosen;
  for (const std::string &family : families) {
    if (Error error = findGenerator(family).moveInto(chosen.emplace_back()))
      return error;
    if (!isKnown(*chosen.back()))
      return makeError("the compiler lacks the dialects of the family '{0}'; "
                       "use --compiler={1}",
                       family, chosen.back()->isOwn ? "own" : "upstream");
  }
  if (families.empty())
    llvm::append_range(chosen, llvm::make_pointer_range(
                                   llvm::make_filter_range(all, isKnown)));
  return chosen;
}

} // namespace lockstep
