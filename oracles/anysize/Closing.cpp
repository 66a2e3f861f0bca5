#include "oracles/anysize/Closing.h"

#include "oracles/anysize/Cases.h"
#include "reference/terms/Range.h"

#include "llvm/ADT/SetVector.h"

namespace lockstep {

OpenLoop::OpenLoop(const Node &node, uint64_t taken, Normalizer &normalize) {
  LoopTerm loop(node);
  combiner = loop.combiner;
  taken |= node.variables;
  Index offsets = freshCounters(
            llvm::map_to_vector(loop.extents, std::ref(normalize)), taken),
        all(llvm::map_range(loop.inits, [&](Term init) {
          return variable(freshTag(taken), init.sort());
        }));
  llvm::copy_if(offsets, std::back_inserter(counters),
                [](Term offset) { return !offset.isConstant(); });
  SmallVector<Term> instances = loop.stepsAt(offsets, all);
  llvm::SmallSetVector<size_t, 4> needed;
  needed.insert(loop.result);
  for (size_t next = 0; next < needed.size(); ++next) {
    steps.push_back(normalize(instances[needed[next]]));
    if (combiner)
      return;
    states.push_back(all[needed[next]]);
    inits.push_back(loop.inits[needed[next]]);
    for (auto [i, state] : llvm::enumerate(all))
      if (variablesOf(steps.back()) & variablesOf(state))
        needed.insert(i);
  }
}

namespace {
/// An index into an unknown, or an argument of an inner loop.
struct Use {
  /// Whether it is a loop's, the tag, and which operand it is.
  using Key = std::tuple<bool, unsigned, size_t>;

  Key key;
  Term index;
};
} // namespace

/// Visits the nodes with variables in `mask`, from the top down, for as long as
/// `visit` asks for more.
static void descend(ArrayRef<Term> terms, uint64_t mask,
                    function_ref<bool(const Node &)> visit) {
  llvm::SmallDenseSet<const Node *, 16> seen;
  for (SmallVector<Term> open(terms); !open.empty();)
    if (Term term = open.pop_back_val(); (variablesOf(term) & mask) &&
                                         seen.insert(term.node()).second &&
                                         visit(*term.node()))
      llvm::append_range(open, term.node()->operands);
}

/// In an order that is the same wherever the steps are alike.
static SmallVector<Use> usesIn(ArrayRef<Term> steps, Normalizer &normalize) {
  SmallVector<Use> uses;
  descend(steps, ~uint64_t{0}, [&](const Node &node) {
    if (node.prim == Prim::Read || node.prim == Prim::Loop)
      for (auto [i, operand] : llvm::enumerate(node.operands))
        if (variablesOf(operand) && operand.sort() == Sort::index())
          uses.push_back({{node.prim == Prim::Loop, node.tag, i}, operand});
    return true;
  });
  auto constantOf = [&](const Use &use) {
    auto [summand, factor] = summandsOf(normalize(use.index)).front();
    return summand.isConstant() ? factor.toInt() : 0;
  };
  llvm::sort(uses, [&](const Use &a, const Use &b) {
    return a.key != b.key ? a.key < b.key
                          : std::pair(constantOf(a), a.index.node()->id) <
                                std::pair(constantOf(b), b.index.node()->id);
  });
  return uses;
}

static Term factorIn(Term sum, Term summand) {
  for (auto [term, factor] : summandsOf(sum))
    if (term == summand)
      return factor;
  return Term::index(0);
}

/// Makes one counter of two that are the digits of one number.
static bool fuseCounters(OpenLoop &loop, Normalizer &normalize) {
  if (loop.counters.size() < 2)
    return false;
  for (const Use &use : usesIn(loop.steps, normalize))
    for (Term high : loop.counters)
      for (Term &low : loop.counters) {
        Term base = extentOf(low), factor = factorIn(use.index, low),
             extent = extentOf(high) * base;
        if (high == low || factor == Term::index(0) ||
            factorIn(use.index, high) != factor * base || !isExtent(base) ||
            !isExtent(extentOf(high)) || !isExtent(extent))
          continue;
        unsigned tag = low.node()->tag;
        Term whole = counter(tag, normalize(extent));
        Term step =
            normalize(substitute(loop.steps[0], {{tag, whole - high * base}}));
        if (variablesOf(step) & variablesOf(high))
          continue;
        loop.steps[0] = step;
        low = whole;
        llvm::erase(loop.counters, high);
        return true;
      }
  return false;
}

/// Orders the counters by their first use, and shifts each so that it is all of
/// that index. Returns where they then start.
static Index anchorCounters(OpenLoop &loop, Normalizer &normalize) {
  uint64_t bound = variablesOf(loop.counters);
  Index ordered, starts;
  Bindings shifts;
  for (const Use &use : usesIn(loop.steps, normalize))
    for (Term index : loop.counters) {
      if ((variablesOf(use.index) & bound) != variablesOf(index) ||
          llvm::is_contained(ordered, index))
        continue;
      Term start = normalize(use.index - index);
      if (variablesOf(start) & bound)
        continue;
      ordered.push_back(index);
      starts.push_back(start);
      if (unsigned tag = index.node()->tag; start != Term::index(0))
        shifts[tag] = variable(tag, Sort::index()) - start;
    }
  for (Term index : loop.counters)
    if (!llvm::is_contained(ordered, index))
      ordered.push_back(index);
  starts.resize(ordered.size(), Term::index(0));
  loop.counters = ordered;
  loop.steps[0] = normalize(substitute(loop.steps[0], shifts));
  return starts;
}

Term OpenLoop::close(Normalizer &normalize) && {
  while (combiner && fuseCounters(*this, normalize))
    continue;
  LoopTerm loop;
  loop.combiner = combiner;
  loop.starts = combiner ? anchorCounters(*this, normalize)
                         : Index(counters.size(), Term::index(0));
  loop.extents = llvm::map_to_vector<4>(counters, extentOf);
  loop.inits = llvm::map_to_vector<4>(inits, std::ref(normalize));

  // Whole indices become parameters, so that a solver can compare them.
  uint64_t bound = variablesOf(counters) | variablesOf(states);
  llvm::SmallSetVector<const Node *, 8> parameters;
  for (const Use &use : usesIn(steps, normalize))
    if (!(variablesOf(use.index) & bound))
      parameters.insert(use.index.node());
  SmallVector<const Node *> others;
  descend(steps, ~bound, [&](const Node &node) {
    if (node.prim == Prim::Variable)
      others.push_back(&node);
    return !parameters.contains(&node);
  });
  llvm::sort(others, [](const Node *a, const Node *b) {
    return std::pair(a->tag, a->id) < std::pair(b->tag, b->id);
  });
  parameters.insert_range(others);
  for (const Node *parameter : parameters)
    loop.parameters.emplace_back(*parameter);

  auto own = llvm::to_vector(llvm::concat<Term>(counters, states));
  TermRewriter rename([&](const Node &node) -> std::optional<Term> {
    if (!node.variables)
      return Term(node);
    if (parameters.contains(&node))
      return variable(own.size() +
                          (llvm::find(parameters, &node) - parameters.begin()),
                      node.sort);
    if (node.prim != Prim::Variable)
      return std::nullopt;
    auto isIt = [&](Term term) { return term.node()->tag == node.tag; };
    return variable(llvm::find_if(own, isIt) - own.begin(), node.sort);
  });
  for (Term step : steps)
    loop.steps.push_back(normalize(rename(step)));
  Term term = loop.term();
  normalize.keep(term);
  return term;
}

} // namespace lockstep
