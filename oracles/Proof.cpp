#include "oracles/Proof.h"

#include "oracles/Normalizer.h"
#include "reference/Iterate.h"

namespace lockstep {

static bool hasOpenLayout(Type type) {
  SmallVector<int64_t> strides;
  int64_t offset = 0;
  auto memref = dyn_cast<MemRefType>(type);
  return memref && !memref.getLayout().isIdentity() &&
         succeeded(memref.getStridesAndOffset(strides, offset)) &&
         (ShapedType::isDynamic(offset) || ShapedType::isDynamicShape(strides));
}

Proof::Proof(Pair &pair) : obstacle(pair.source.obstacle), pair(pair) {
  if (obstacle.empty() && llvm::any_of(pair.source.inputTypes(), hasOpenLayout))
    obstacle = "a layout is dynamic";
}

Example Proof::exampleOf(Term query, const Answer &answer) const {
  auto valuesOf = [&](IndexRef terms) {
    return Index(llvm::map_range(terms, [&](Term term) {
      return term.isConstant() ? term : answer.valueOf(term);
    }));
  };
  Example example;
  DenseMap<unsigned, std::pair<unsigned, bool>> owners;
  for (auto [argument, contents] : llvm::enumerate(unknowns.arguments)) {
    example.shapes.push_back(valuesOf(contents.shape()));
    Scalar element = contents.at(anyPoint(contents.shape()));
    for (Term part : {element.value, element.imaginary})
      if (part.is(Prim::Read))
        owners[part.node()->tag] = {argument, part != element.value};
  }
  forEachNode(query, [&](const Node &node) {
    if (auto owner = owners.find(node.tag);
        node.prim == Prim::Read && owner != owners.end())
      example.elements.push_back(
          {owner->second.first, toInts(valuesOf(node.operands)),
           owner->second.second, answer.valueOf(Term(node))});
  });
  return example;
}

void Proof::setScope(int64_t numElements) {
  scope = text("of these sizes ({0})", counted(numElements, "output element"));
}

void Proof::giveUpAfter(Milliseconds timeout) {
  obstacle = text("the solver did not finish in {0} ms", timeout.count());
}

std::string Proof::describeProof() const {
  std::string description =
      text("for all inputs {0}, by {1}", scope,
           usedSolver ? "normal forms and Z3" : "normal forms");
  SmallVector<StringRef> assumptions;
  if (usedDefinedness)
    assumptions.push_back("the input has no undefined behaviour");
  if (pair.source.observed.size() > 1)
    assumptions.push_back("buffer arguments do not overlap");
  if (usedRegrouping)
    assumptions.push_back("a float reduction may be regrouped");
  if (usedUnspecified)
    assumptions.push_back(
        "what is computed from unspecified contents may become anything");
  llvm::append_range(assumptions, pair.source.assumptions);
  return assumptions.empty() ? description
                             : description + "; assumes that " +
                                   llvm::join(assumptions, ", and that ");
}

void Excuses::add(Term condition) {
  for (Term disjunct : operandsOfChain(Prim::Or, condition))
    disjuncts.insert(disjunct.node());
}

Term Excuses::without(Term condition) const {
  auto isListed = [&](Term term) {
    return term.node() && disjuncts.contains(term.node());
  };
  Term rest;
  for (Term disjunct : operandsOfChain(Prim::Or, condition))
    if (disjunct.isConstant() ||
        (!isListed(disjunct) &&
         llvm::none_of(operandsOfChain(Prim::And, disjunct), isListed)))
      rest |= disjunct;
  return rest;
}

Term failureOf(const Scalar &before, const Scalar &after) {
  Excuses free;
  free.add(before.poison);
  return !before.poison &
         (free.without(after.poison) | !same(before.value, after.value) |
          !same(before.imaginary, after.imaginary));
}

bool hasFloats(Term term) {
  bool found = false;
  forEachNode(term, [&](const Node &node) { found |= node.sort.isFloat(); });
  return found;
}

} // namespace lockstep
