#include "oracles/anysize/Premises.h"

#include "oracles/anysize/Cases.h"
#include "oracles/anysize/LoopNormalizer.h"
#include "reference/terms/Range.h"

#include <numeric>

namespace lockstep {

using enum Prim;

static constexpr size_t maxInstances = 16, maxSplitSizes = 4;

static Term newSize() {
  return counter(firstSizeTag + TermArena::current().declare("size"),
                 Term::index(int64_t{1} << sizeBits));
}

std::vector<Index> unknownShapes(ArrayRef<Type> types) {
  std::vector<Index> shapes;
  for (Type type : types)
    shapes.emplace_back(llvm::map_range(shapeOf(type), [](int64_t size) {
      return ShapedType::isDynamic(size) ? newSize() : Term::index(size);
    }));
  return shapes;
}

static bool isAboutSizes(Term term) {
  bool isIt = !variablesOf(term) && !(term.node() && term.node()->hasLoop);
  if (isIt)
    forEachNode(term, [&](const Node &node) { isIt &= node.prim != Read; });
  return isIt;
}

/// A size and its value, given that the normal `difference` is 0.
static std::optional<std::pair<Term, Term>> solve(Term difference,
                                                  Normalizer &normalize) {
  if (difference.is(URem) && difference.node()->operands[1].isConstant()) {
    Summands multiple = summandsOf(difference.node()->operands[0]);
    auto [size, factor] = multiple.front();
    int64_t divisor = difference.node()->operands[1].toInt();
    if (multiple.size() == 1 && size.is(Variable) && divisor > 0 &&
        isExtent(size * factor))
      return {
          {size, newSize() *
                     Term::index(divisor / std::gcd(divisor, factor.toInt()))}};
  }
  // With these bounds the equation holds over the integers.
  if (Range range = rangeOf(difference);
      range.low == INT64_MIN || range.high == INT64_MAX)
    return std::nullopt;
  Summands summands = summandsOf(difference);
  for (auto [size, factor] : summands) {
    Term value = Term::index(0);
    bool isSolved = size.is(Variable);
    for (auto [other, own] : summands) {
      if (other == size)
        continue;
      isSolved &= (own % factor).isFalse() &&
                  (other.isConstant() || other.is(Variable));
      value = value - other * (own / factor);
    }
    if (isSolved && isExtent(value = normalize(value)))
      return {{size, value}};
  }
  return std::nullopt;
}

bool solveSizes(ArrayRef<Machine::Hazard> hazards, std::vector<Index> &shapes) {
  DenseMap<const Node *, Term> solved;
  LoopNormalizer normalize({}, INT64_MAX);
  auto current = [&](Term term) {
    TermRewriter rewrite([&](const Node &node) -> std::optional<Term> {
      auto found = solved.find(&node);
      return found == solved.end() ? std::nullopt
                                   : std::optional(rewrite(found->second));
    });
    return normalize(rewrite(term));
  };
  for (const Machine::Hazard &hazard : hazards)
    for (Term holds : operandsOfChain(And, !hazard.when))
      if (holds.is(Same) && holds.node()->operands[0].sort() == Sort::index() &&
          isAboutSizes(holds))
        if (auto solution = solve(
                current(holds.node()->operands[0] - holds.node()->operands[1]),
                normalize))
          solved[solution->first.node()] = solution->second;
  for (Index &shape : shapes)
    for (Term &size : shape)
      size = current(size);
  return !solved.empty();
}

static bool failsInEachCase(Term condition, ArrayRef<const Node *> sizes,
                            Normalizer &normalize) {
  if (condition.isConstant() || sizes.empty())
    return condition.isFalse();
  return llvm::all_of(
      std::array{Term::index(0), newSize() + Term::index(1)}, [&](Term value) {
        TermRewriter fix([&](const Node &node) {
          return &node == sizes.front() ? std::optional(value) : std::nullopt;
        });
        return failsInEachCase(normalize(fix(condition)), sizes.drop_front(),
                               normalize);
      });
}

bool failsForAllSizes(Term condition, Normalizer &normalize) {
  SmallVector<const Node *> sizes;
  if (condition.node() && !condition.node()->hasLoop)
    forEachNode(condition, [&](const Node &node) {
      if (node.prim == Variable && node.tag >= firstSizeTag)
        sizes.push_back(&node);
    });
  return sizes.size() <= maxSplitSizes &&
         failsInEachCase(condition, sizes, normalize);
}

Index countersIn(Term term) {
  Index counters;
  if (variablesOf(term))
    forEachNode(term, [&](const Node &node) {
      if (node.prim == Variable && node.variables)
        counters.emplace_back(node);
    });
  llvm::sort(counters,
             [](Term a, Term b) { return a.node()->tag < b.node()->tag; });
  return counters;
}

/// Binds the counters of `pattern` so that it is more like `instance`. It only
/// guesses: any point will do.
static void match(const Node &pattern, const Node &instance,
                  Bindings &bindings) {
  for (auto [index, wanted] : llvm::zip(pattern.operands, instance.operands))
    if (index.sort() == Sort::index())
      for (auto [summand, factor] : summandsOf(index))
        if (summand.is(Variable) && variablesOf(summand) &&
            variablesOf(summand) == variablesOf(index) &&
            factor == Term::index(1))
          bindings.try_emplace(summand.node()->tag,
                               wanted - substitute(index, {{summand.node()->tag,
                                                            Term::index(0)}}));
}

SmallVector<Term> instancesOf(Term hazard, Term failure, IndexRef counters) {
  Index own = countersIn(hazard);
  SmallVector<Term> instances;
  if (llvm::all_of(
          own, [&](Term index) { return llvm::is_contained(counters, index); }))
    instances.push_back(hazard);
  if (own.empty())
    return instances;

  auto readsIn = [](Term term) {
    SmallVector<const Node *> reads;
    forEachNode(term, [&](const Node &node) {
      if (node.prim == Read || node.prim == Loop)
        reads.push_back(&node);
    });
    return reads;
  };
  SmallVector<const Node *> patterns = readsIn(hazard),
                            reads = readsIn(failure);
  auto isLike = [](const Node *a, const Node *b) {
    return a->prim == b->prim && a->tag == b->tag;
  };
  for (const Node *first : patterns)
    for (const Node *read : reads) {
      if (!first->variables || !isLike(first, read) ||
          instances.size() >= maxInstances)
        continue;
      Bindings bindings;
      match(*first, *read, bindings);
      for (const Node *pattern : patterns)
        for (const Node *other : reads)
          if (isLike(pattern, other))
            match(*pattern, *other, bindings);
      Term isInside = Term::boolean(true);
      for (Term index : own) {
        Term value = bindings.try_emplace(index.node()->tag, Term::index(0))
                         .first->second;
        isInside &= !less(value, 0) & less(value, extentOf(index));
      }
      if (Term instance = isInside & substitute(hazard, bindings);
          !llvm::is_contained(instances, instance))
        instances.push_back(instance);
    }
  return instances;
}

} // namespace lockstep
