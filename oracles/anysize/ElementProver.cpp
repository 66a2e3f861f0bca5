#include "oracles/anysize/ElementProver.h"

#include "oracles/Witness.h"
#include "oracles/anysize/Premises.h"
#include "reference/Iterate.h"

namespace lockstep {

/// How many cases a proof may be split into before the solver gets them whole.
static constexpr int64_t maxCases = 4096;

ElementProver::ElementProver(Pair &pair, int64_t maxSteps) : Proof(pair) {
  if (!obstacle.empty())
    return;
  auto run = [&](Subject &subject, RunOptions options) {
    options.isSymbolic = options.isAnySize = true;
    options.maxSteps = maxSteps;
    Run run = subject.run(unknowns, options);
    if (run.undefined)
      throw Halt(*run.undefined);
    return run;
  };
  try {
    std::vector<Index> shapes = unknownShapes(pair.source.inputTypes());
    unknowns = pair.source.symbolicInput(shapes);
    Run source = run(pair.source, pair.sourceOptions);
    usedDefinedness = !source.machine->hazards.empty();
    if (!pair.source.staticShapes() &&
        solveSizes(source.machine->hazards, shapes)) {
      unknowns = pair.source.symbolicInput(shapes);
      source = run(pair.source, pair.sourceOptions);
    }
    Run target = run(pair.target, pair.targetOptions);
    collect(source, target);

    bool heedsFlags = !target.machine->relaxed.empty(),
         regroups = !source.machine->reductions.empty();
    methods.emplace_back(LoopNormalizer::Options{false, false, heedsFlags},
                         maxSteps);
    if (regroups)
      methods.emplace_back(LoopNormalizer::Options{true, false, heedsFlags},
                           maxSteps);
    methods.emplace_back(LoopNormalizer::Options{regroups, true, heedsFlags},
                         maxSteps / 8);
    advance();
    isAttempted = true;
  } catch (const Halt &halt) {
    obstacle = halt.cause == Halt::Cause::Limit
                   ? "it is too large to follow one element through"
                   : describe(halt);
  }
}

void ElementProver::collect(const Run &source, const Run &target) {
  auto forbid = [&](Term condition) {
    Scalar after;
    after.poison = condition;
    if (!condition.isFalse())
      claims.push_back({countersIn(condition), Scalar(), after});
  };
  Term count = Term::index(0);
  for (auto [output, expected, actual] :
       llvm::enumerate(source.outputs, target.outputs)) {
    IndexRef shape = expected.shape();
    count = count + volume(shape);
    if (shape.size() == actual.shape().size() && !isEmpty(shape).isTrue()) {
      Index position = anyPoint(shape);
      Scalar before = expected.at(position);
      usedUnspecified |= !before.unspecified.isFalse();
      if (!before.isUnreliable().isTrue())
        if (Scalar after = actual.at(position); before != after)
          claims.push_back(
              {llvm::filter_to_vector<6>(position, std::mem_fn(&Term::node)),
               before, after, output, position});
    }
    forbid(!same(shape, actual.shape()));
  }
  DenseSet<const Node *> seen;
  for (const Machine::Hazard &hazard : target.machine->hazards)
    if (seen.insert(hazard.when.node()).second)
      forbid(hazard.when);
  seen.clear();
  for (const Machine::Hazard &hazard : source.machine->hazards)
    if (seen.insert(hazard.when.node()).second)
      hazards.push_back(hazard.when);
  std::ranges::reverse(claims);

  if (!pair.source.staticShapes())
    scope = text("of all sizes (below 2^{0})", sizeBits);
  else if (count.isConstant())
    setScope(count.toInt());
}

ElementProver::Claim ElementProver::Claim::in(const Case &part) const {
  Claim narrower = *this;
  narrower.counters = part.counters;
  for (Scalar *scalar : {&narrower.before, &narrower.after})
    for (Term *term : {&scalar->value, &scalar->imaginary, &scalar->poison,
                       &scalar->unspecified})
      *term = substitute(*term, part.bindings);
  for (Term &index : narrower.position)
    index = substitute(index, part.bindings);
  return narrower;
}

ElementProver::Question ElementProver::ask(const Claim &claim, Method &method) {
  if (!method.isReady)
    for (Term hazard : hazards) {
      Term normal = method.source(hazard);
      (variablesOf(normal) ? method.general : method.plain).push_back(normal);
      if (!variablesOf(normal))
        method.excuses.add(normal);
    }
  method.isReady = true;
  Scalar before(method.source(claim.before.value),
                method.source(claim.before.imaginary));
  before.poison = method.source(claim.before.isUnreliable());
  Scalar after(method.target(claim.after.value),
               method.target(claim.after.imaginary));
  after.poison = method.excuses.without(method.target(claim.after.poison));

  Question asked{claim, failureOf(before, after), Term::boolean(true)};
  Index counters(llvm::map_range(claim.counters, std::ref(method.source)));
  for (Term hazard : method.general) {
    if (asked.failure.isFalse())
      break;
    method.source.budget.spend(16);
    for (Term instance : instancesOf(hazard, asked.failure, counters)) {
      Excuses excuses;
      excuses.add(instance = method.source(instance));
      asked.failure = excuses.without(asked.failure);
      asked.isDefined &= !instance;
    }
  }
  if (!asked.failure.isFalse() &&
      failsForAllSizes(asked.failure & !isEmpty(llvm::map_to_vector(
                                           claim.counters, extentOf)),
                       method.target))
    asked.failure = Term::boolean(false);
  if (!asked.failure.isFalse())
    for (Term hazard : method.plain)
      asked.isDefined &= !hazard;
  return asked;
}

void ElementProver::advance() {
  question.reset();
  while (!claims.empty() && !question) {
    Claim claim = std::move(claims.back());
    claims.pop_back();
    // The solver gets what the last method that does not unroll has left.
    size_t chief = methods.size() - 2;
    auto settles = [&](size_t method) {
      Question asked = ask(claim, methods[method]);
      if (!asked.failure.isFalse()) {
        if (method == chief)
          question = std::move(asked);
        return false;
      }
      question.reset();
      return true;
    };
    if (settles(favourite) || (chief > 0 && settles(favourite = 1 - favourite)))
      continue;

    for (Term &index : claim.counters)
      index = methods[chief].source(index);
    llvm::erase_if(claim.counters, std::mem_fn(&Term::isConstant));
    auto cases = findCases(question->failure, claim.counters, 0,
                           Splitting::OnAny, methods[chief].source);
    if (!cases.empty() && (numCases += std::ssize(cases)) <= maxCases) {
      for (const Case &part : llvm::reverse(cases))
        claims.push_back(claim.in(part));
      question.reset();
    } else if (const Node *failure = question->failure.node();
               failure && failure->hasLoop &&
               methods.back().source.budget.left > 0 &&
               methods.back().target.budget.left > 0) {
      try {
        settles(methods.size() - 1);
      } catch (const Halt &) { // NOLINT(bugprone-empty-catch): worth a try only
      }
    }
  }
  isSettled = !question;
  usedRegrouping = llvm::any_of(methods, [](const Method &method) {
    return method.source.hasRegrouped();
  });
}

} // namespace lockstep
