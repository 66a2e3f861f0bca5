// What normal forms leave of a proof at any size goes to the solver, to which a
// loop is an unknown function. So its examples are only suspicions.

#include "oracles/anysize/ElementProver.h"

#include "reference/Iterate.h"

namespace lockstep {

using enum Answer::Kind;

/// Examples are looked for with sizes up to each of these in turn.
static constexpr std::array<int64_t, 5> sizeBounds{4, 1 << 6, 1 << 12, 1 << 20,
                                                   int64_t{1} << 34};

Example ElementProver::findExample(Term query, const Answer &found,
                                   FloatTheory floats, Solver &solver,
                                   Clock::time_point deadline) {
  Example example;
  auto adopt = [&](const Answer &answer) {
    example = exampleOf(query, answer);
    example.output = question->claim.output;
    example.position =
        toInts(llvm::map_to_vector(question->claim.position, answer.valueOf));
  };
  adopt(found);
  auto narrows = [&](Term wish) {
    if (wish.isConstant())
      return wish.isTrue();
    Answer answer = solver.solve(query & wish, floats, timeLeft(deadline) / 4);
    if (answer.kind != Sometimes)
      return false;
    query &= wish;
    adopt(answer);
    return true;
  };
  // The solver does not know that a loop which never runs does nothing.
  Term allRun = Term::boolean(true);
  forEachNode(question->failure, [&](const Node &node) {
    if (node.prim == Prim::Loop)
      allRun &= !isEmpty(LoopTerm(node).extents);
  });
  narrows(allRun);

  SmallVector<Term> sizes;
  for (const Tensor &argument : unknowns.arguments)
    for (Term size : argument.shape())
      if (!size.isConstant() && !llvm::is_contained(sizes, size))
        sizes.push_back(size);
  auto areAtMost = [](ArrayRef<Term> some, int64_t bound) {
    Term holds = Term::boolean(true);
    for (Term size : some)
      holds &= less(size, bound + 1);
    return holds;
  };
  narrows(!isEmpty(sizes));
  if (!narrows(areAtMost(sizes, sizeBounds.front())))
    for (Term size : sizes)
      llvm::any_of(sizeBounds, [&](int64_t bound) {
        return Clock::now() > deadline || narrows(areAtMost(size, bound));
      });
  return example;
}

bool ElementProver::answer(Solver &solver, Clock::time_point deadline,
                           Replay replay) {
  Term query =
      question->failure & question->isDefined &
      !isEmpty(llvm::map_to_vector(question->claim.counters, extentOf));
  bool hasLoop = query.node() && query.node()->hasLoop;
  bool isExact = !hasFloats(query);
  for (FloatTheory floats : {FloatTheory::Uninterpreted, FloatTheory::Exact}) {
    Answer found = solver.solve(query, floats, timeLeft(deadline));
    if (found.kind == Never)
      return true;
    if (found.kind == Unknown)
      return false;
    obstacle = replay(findExample(query, found, floats, solver, deadline));
    if (isExact || obstacle.empty())
      break;
    if (floats == FloatTheory::Uninterpreted)
      obstacle.clear();
  }
  if (hasLoop)
    obstacle = "two reductions have no common normal form";
  return false;
}

void ElementProver::solve(Solver &solver, Milliseconds timeout, Replay replay) {
  usedSolver = isExampleApproximate = true;
  Clock::time_point deadline = Clock::now() + timeout;
  try {
    while (question && Clock::now() < deadline &&
           answer(solver, deadline, replay))
      advance();
  } catch (const Halt &halt) {
    obstacle = halt.message;
  }
  if (question && obstacle.empty())
    giveUpAfter(timeout);
}

} // namespace lockstep
