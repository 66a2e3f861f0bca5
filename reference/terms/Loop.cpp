#include "reference/terms/Loop.h"

#include "reference/Halt.h"
#include "reference/terms/TermArena.h"

namespace lockstep {

uint64_t variablesOf(ArrayRef<Term> terms) {
  uint64_t mask = 0;
  for (Term term : terms)
    mask |= variablesOf(term);
  return mask;
}

unsigned freshTag(uint64_t &taken) {
  unsigned tag = std::countr_one(taken);
  if (tag >= 63)
    throw Halt(Halt::Cause::Limit, "loops nest too deep");
  taken |= maskOf(tag);
  return tag;
}

static void substituteIn(MutableArrayRef<Term> terms,
                         const Bindings &bindings) {
  uint64_t bound = 0;
  for (const auto &binding : bindings)
    bound |= maskOf(binding.first);
  TermRewriter rewrite([&](const Node &node) -> std::optional<Term> {
    if (!(node.variables & bound))
      return Term(node);
    if (node.prim == Prim::Variable)
      if (auto found = bindings.find(node.tag); found != bindings.end())
        return found->second;
    return std::nullopt;
  });
  for (Term &term : terms)
    term = rewrite(term);
}

Term substitute(Term term, const Bindings &bindings) {
  substituteIn(term, bindings);
  return term;
}

// The node's tag names a definition: a node whose operands are the number of
// counters, the combiner or -1, and the steps. Its own tag is the result.

LoopTerm::LoopTerm(const Node &node) {
  const Node &definition = TermArena::current().enrolled(node.tag);
  size_t numCounters = definition.operands[0].toInt();
  if (int64_t code = definition.operands[1].toInt(); code >= 0)
    combiner = static_cast<Prim>(code);
  result = definition.tag;
  steps.assign(definition.operands.drop_front(2));
  size_t numStates = combiner ? 0 : steps.size();
  starts.assign(node.operands.take_front(numCounters));
  extents.assign(node.operands.slice(numCounters, numCounters));
  inits.assign(node.operands.slice(2 * numCounters, numStates));
  parameters.assign(node.operands.drop_front(2 * numCounters + numStates));
}

Term LoopTerm::term() const {
  TermArena &arena = TermArena::current();
  Sort sort = steps[result].sort();
  SmallVector<Term> operands{
      Term::index(std::ssize(extents)),
      Term::index(combiner ? static_cast<int64_t>(*combiner) : -1)};
  operands.append(steps);
  unsigned tag =
      arena.enroll(*arena.intern(Prim::Loop, sort, operands, result).node());
  operands.assign(starts);
  for (ArrayRef<Term> part :
       {ArrayRef(extents), ArrayRef(inits), ArrayRef(parameters)})
    llvm::append_range(operands, part);
  return arena.intern(Prim::Loop, sort, operands, tag);
}

SmallVector<Term> LoopTerm::stepsAt(ArrayRef<Term> offsets,
                                    ArrayRef<Term> states) const {
  Bindings bindings;
  for (auto [start, offset] : llvm::zip_equal(starts, offsets))
    bindings.try_emplace(bindings.size(), start + offset);
  for (Term value : llvm::concat<const Term>(states, parameters))
    bindings.try_emplace(bindings.size(), value);
  SmallVector<Term> instances(steps.begin(), steps.end());
  substituteIn(instances, bindings);
  return instances;
}

} // namespace lockstep
