#include "oracles/anysize/Reductions.h"

#include "oracles/anysize/Cases.h"
#include "reference/Iterate.h"
#include "reference/terms/Range.h"

namespace lockstep {

using enum Prim;

static constexpr int64_t maxUnrolled = 64;

void Budget::spend(int64_t count) {
  if ((left -= count) < 0)
    throw Halt(Halt::Cause::Limit, "normal forms take too long");
}

static Term neutralOf(Prim combiner, Sort sort) {
  return neutralElement(combiner, sort)
      .value_or(Term::of(sort, combiner == FMul));
}

static bool isIdempotent(Prim combiner) {
  return !llvm::is_contained({Add, Mul, Xor, FAdd, FMul}, combiner);
}

std::optional<Prim> combinerOf(Term term) {
  if (!term.node())
    return std::nullopt;
  Prim prim = term.node()->prim;
  if (isSum(term))
    return Add;
  if (isRounded(prim) || neutralElement(prim, term.sort()))
    return prim;
  return std::nullopt;
}

bool isPiece(Term term, Prim combiner) {
  return term.is(Loop) && LoopTerm(*term.node()).combiner == combiner;
}

Term combine(Prim combiner, Sort sort, const Summands &leaves) {
  std::optional<Term> all;
  for (auto [leaf, factor] : leaves) {
    Term scaled = combiner == Add ? leaf * factor : leaf;
    all = all ? apply(combiner, *all, scaled) : scaled;
  }
  return all.value_or(neutralOf(combiner, sort));
}

void Reductions::flatten(Prim combiner, Term term, Summands &leaves) {
  budget.spend();
  if (combiner == Add)
    return leaves.append(summandsOf(term));
  if (term.is(combiner) ||
      (isRounded(combiner) && hasMark(term, markOf(combiner)))) {
    for (Term operand : term.node()->operands)
      flatten(combiner, operand, leaves);
  } else if (Term neutral = neutralOf(combiner, term.sort());
             term != neutral && (combiner != FAdd || term != -neutral)) {
    leaves.emplace_back(term, term.like(1));
  }
}

//===----------------------------------------------------------------------===//
// Taking a loop apart
//===----------------------------------------------------------------------===//

void Reductions::reduceLeaf(Prim combiner, Index counters, Term leaf,
                            Term factor, Summands &pieces) {
  if (isPiece(leaf, combiner) && !variablesOf(LoopTerm(*leaf.node()).extents)) {
    OpenLoop inner(*leaf.node(), variablesOf(counters), normalize);
    counters.append(inner.counters);
    return reduce(combiner, counters, inner.steps[0], factor, pieces);
  }
  OpenLoop loop;
  Index idle;
  for (Term index : counters)
    if (variablesOf(leaf) & variablesOf(index) ||
        (combiner != Add && !isIdempotent(combiner)))
      loop.counters.push_back(index);
    else
      idle.push_back(extentOf(index));
  Term piece = leaf;
  if (!loop.counters.empty()) {
    loop.combiner = combiner;
    loop.steps = {leaf};
    piece = std::move(loop).close(normalize);
    for (bool regroups : {false, true})
      known[{piece.node(), regroups}] =
          Accumulation{combiner, std::nullopt, {{piece, piece.like(1)}}};
  }
  for (Term extent : idle)
    piece =
        combiner == Add
            ? piece * resize(apply(SMax, extent, Term::index(0)), piece.sort(),
                             ZExt)
            : select(isEmpty(extent), neutralOf(combiner, piece.sort()), piece);
  pieces.emplace_back(idle.empty() ? piece : normalize(piece), factor);
}

void Reductions::reduce(Prim combiner, IndexRef counters, Term step,
                        Term factor, Summands &pieces) {
  budget.spend();
  if (isEmpty(llvm::map_to_vector(counters, extentOf)).isTrue())
    return;
  auto cases = findCases(step, counters, 0, Splitting::OnOneCounter, normalize);
  for (auto [which, index] : llvm::enumerate(counters))
    if (Term extent = extentOf(index); unrolls && cases.empty() &&
                                       extent.isConstant() &&
                                       extent.toInt() <= maxUnrolled)
      cases = eachValue(counters, which);
  for (const Case &part : cases)
    reduce(combiner, part.counters, normalize(substitute(step, part.bindings)),
           factor, pieces);
  if (!cases.empty())
    return;
  Summands leaves;
  flatten(combiner, step, leaves);
  for (auto [leaf, own] : leaves)
    reduceLeaf(combiner, Index(counters), leaf,
               combiner == Add ? factor * own : own, pieces);
}

std::optional<Reductions::Accumulation> Reductions::analyze(const Node &node,
                                                            bool regroups) {
  OpenLoop loop(node, 0, normalize);
  Term step = loop.steps[0];
  std::optional<Prim> combiner = loop.combiner;
  std::optional<Term> init;
  if (!combiner) {
    combiner = combinerOf(step);
    if (!combiner || loop.states.size() > 1 ||
        (isRounded(*combiner) && !regroups))
      return std::nullopt;
    Summands leaves;
    flatten(*combiner, step, leaves);
    Term state = loop.states[0];
    auto *own = llvm::find(leaves, std::pair(state, state.like(1)));
    if (own == leaves.end())
      return std::nullopt;
    leaves.erase(own);
    step = combine(*combiner, node.sort, leaves);
    if (variablesOf(step) & variablesOf(state))
      return std::nullopt;
    if (!isRounded(*combiner))
      step = normalize(step);
    init = loop.inits[0];
  }
  Accumulation accumulation{*combiner, init};
  reduce(*combiner, loop.counters, step, step.like(1), accumulation.pieces);
  return accumulation;
}

std::optional<Reductions::Accumulation> Reductions::takeApart(const Node &loop,
                                                              bool regroups) {
  if (auto found = known.find({&loop, regroups}); found != known.end())
    return found->second;
  std::optional<Accumulation> accumulation = analyze(loop, regroups);
  return known[{&loop, regroups}] = std::move(accumulation);
}

//===----------------------------------------------------------------------===//
// Joining pieces
//===----------------------------------------------------------------------===//

/// Names one side of the box of `loop`: the side at which counter `d` is `at`.
static const Node *faceOf(LoopTerm loop, size_t d, Term at) {
  // Pieces fit anywhere along a counter that their step ignores.
  bool isIgnored = !(variablesOf(loop.steps) & maskOf(d));
  loop.starts[d] = isIgnored ? Term::index(0) : at;
  loop.extents[d] = Term::index(0);
  return loop.term().node();
}

/// Lets each of `loops` take in those that follow it along counter `d`.
static void joinAlong(size_t d,
                      MutableArrayRef<std::pair<LoopTerm, Term *>> loops,
                      Normalizer &normalize) {
  DenseMap<const Node *, SmallVector<size_t, 1>> startingAt;
  auto isCandidate = [&](const auto &entry) {
    return entry.second && isExtent(entry.first.extents[d]);
  };
  for (auto [i, entry] : llvm::enumerate(loops))
    if (isCandidate(entry))
      startingAt[faceOf(entry.first, d, entry.first.starts[d])].push_back(i);
  for (auto &entry : loops) {
    auto &[loop, factor] = entry;
    while (isCandidate(entry)) {
      Term end = normalize(loop.starts[d] + loop.extents[d]);
      auto &following = startingAt[faceOf(loop, d, end)];
      auto *next = llvm::find_if(following, [&](size_t i) {
        return &loops[i] != &entry && isCandidate(loops[i]) &&
               *loops[i].second == *factor;
      });
      if (next == following.end())
        break;
      Term extent = normalize(loop.extents[d] + loops[*next].first.extents[d]);
      if (!isExtent(extent))
        break;
      loop.extents[d] = extent;
      loops[*next].second = nullptr;
      following.erase(next);
    }
  }
}

bool Reductions::join(Prim combiner, Summands &leaves) {
  llvm::SmallMapVector<unsigned, SmallVector<size_t, 1>, 4> bySteps;
  for (auto [i, leaf] : llvm::enumerate(leaves))
    if (leaf.first.is(Loop))
      bySteps[leaf.first.node()->tag].push_back(i);
  Summands joined;
  llvm::SmallBitVector isUsedUp(leaves.size());
  for (const auto &[tag, members] : bySteps) {
    if (members.size() < 2 || !isPiece(leaves[members[0]].first, combiner))
      continue;
    budget.spend(std::ssize(members));
    SmallVector<std::pair<LoopTerm, Term *>, 0> loops;
    for (size_t i : members)
      loops.emplace_back(LoopTerm(*leaves[i].first.node()), &leaves[i].second);
    for (size_t d : llvm::seq(loops[0].first.extents.size()))
      joinAlong(d, loops, normalize);
    if (llvm::all_of(llvm::make_second_range(loops), std::identity()))
      continue;
    for (auto [i, entry] : llvm::zip(members, loops)) {
      isUsedUp.set(i);
      if (auto &[loop, factor] = entry; factor) {
        Summands pieces = takeApart(*loop.term().node(), true)->pieces;
        for (auto [piece, own] : pieces)
          joined.emplace_back(piece, combiner == Add ? own * *factor : own);
      }
    }
  }
  if (isUsedUp.none())
    return false;
  for (auto [i, leaf] : llvm::enumerate(leaves))
    if (!isUsedUp[i])
      joined.push_back(leaf);
  leaves = std::move(joined);
  join(combiner, leaves);
  return true;
}

} // namespace lockstep
