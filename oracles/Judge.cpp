#include "oracles/Judge.h"

#include "oracles/InputSource.h"
#include "oracles/Prover.h"
#include "oracles/Witness.h"

#include "mlir/IR/OperationSupport.h"
#include "mlir/IR/SymbolTable.h"

namespace lockstep {

using Kind = Difference::Kind;

/// Testing stops early, though not before `minTrials`, once it has cost this
/// much.
static constexpr int64_t maxTestSteps = 3'000'000;
static constexpr unsigned minTrials = 3;
/// The solver's time to contradict a fault that a test has found.
static constexpr Milliseconds crossCheckTimeout{100};

Result resultOf(const Halt &halt) {
  Result result{halt.cause == Halt::Cause::BrokenRule  ? Verdict::IllFormed
                : halt.cause == Halt::Cause::Contested ? Verdict::Contested
                                                       : Verdict::Unsupported,
                describe(halt)};
  if (halt.op)
    result.place = Place::of(halt.op->getLoc());
  return result;
}

/// Whether the ops are the same, and so are all the symbols that they refer to.
static bool isUnchanged(Operation *before, Operation *after,
                        DenseSet<Operation *> &seen) {
  if (!seen.insert(before).second)
    return true;
  if (!mlir::OperationEquivalence::isEquivalentTo(
          before, after, mlir::OperationEquivalence::IgnoreLocations))
    return false;
  bool isSame = true;
  before->walk([&](Operation *user) {
    if (!isa<mlir::SymbolUserOpInterface>(user) && user->isRegistered())
      return;
    user->getAttrDictionary().walk([&](mlir::SymbolRefAttr symbol) {
      Operation *was =
          mlir::SymbolTable::lookupNearestSymbolFrom(before, symbol);
      Operation *is = mlir::SymbolTable::lookupNearestSymbolFrom(after, symbol);
      isSame = isSame && (was && is ? isUnchanged(was, is, seen) : was == is);
    });
  });
  return isSame;
}

namespace {
/// The search for an input on which two functions differ, or for a proof that
/// there is none.
class Inquiry {
public:
  Inquiry(Pair &pair, const Effort &effort, Solver &solver)
      : pair(pair), effort(effort), solver(solver),
        inputs(pair.source, pair.target.function, effort, solver) {}

  Result run();

private:
  /// Runs one input, and keeps it if it shows the gravest difference so far.
  void test(Input input);
  void testUntil(unsigned wanted);
  void prove(Prover &prover);
  /// Takes the other side of a reading under which `trial` shows no fault.
  bool excuse(const Trial &trial);
  bool hasFault() const { return worst.difference.isFault(); }
  Result report(Verdict verdict, const std::string &message, Trial witness);
  Result conclude(const std::optional<Prover> &prover);

  Pair &pair;
  const Effort &effort;
  Solver &solver;
  InputSource inputs;

  unsigned numTried = 0, numCounted = 0;
  int64_t steps = 0;
  bool isSampled = false, isModelRejected = false;
  Trial worst;
  /// A fault that vanished under another reading.
  std::optional<Trial> excused;
};
} // namespace

bool Inquiry::excuse(const Trial &trial) {
  auto settled = pair.sourceOptions.alternatives;
  auto open = trial.source.machine->consulted;
  for (const Reading *reading : trial.target.machine->consulted)
    if (reading->changesValues)
      open.insert(reading);
  open.set_subtract(settled);
  auto helps = [&](ArrayRef<const Reading *> readings) {
    pair.takeAlternatives(
        llvm::to_vector(llvm::concat<const Reading *const>(settled, readings)));
    return !pair.run(trial.input).difference.isFault();
  };
  if (llvm::any_of(open, helps) ||
      (open.size() > 1 && helps(open.getArrayRef())))
    return true;
  pair.takeAlternatives(settled);
  return false;
}

void Inquiry::test(Input input) {
  Trial trial = pair.run(std::move(input));
  steps +=
      trial.source.machine->steps + (trial.isSampled ? maxTestSteps / 8 : 0);
  if (!trial.counts())
    return;
  // An input that sends a loop on a far longer trip is not worth waiting for.
  if (numCounted++ == 0)
    pair.sourceOptions.maxSteps =
        std::min(pair.sourceOptions.maxSteps, 8 * steps + maxTestSteps);
  isSampled |= trial.isSampled;
  if (trial.difference.isFault() && excuse(trial)) {
    if (!excused)
      excused = std::move(trial);
  } else if (trial.difference.kind > worst.difference.kind) {
    worst = std::move(trial);
  }
}

void Inquiry::testUntil(unsigned wanted) {
  while (!hasFault() && numCounted < wanted &&
         numTried < InputSource::patience(wanted) &&
         (numCounted < minTrials || steps < maxTestSteps)) {
    try {
      test(inputs[numTried++]);
    } catch (const Halt &halt) {
      if (halt.cause != Halt::Cause::Limit || numCounted == 0)
        throw;
      steps += maxTestSteps / 2;
    }
  }
  if (numCounted == 0)
    test(inputs.findDefined());
}

void Inquiry::prove(Prover &prover) {
  if (prover.isProved() || effort.solverTimeout.count() == 0)
    return;
  std::optional<Input> example = prover.solve(
      solver, hasFault() ? std::min(effort.solverTimeout, crossCheckTimeout)
                         : effort.solverTimeout);
  if (!example)
    return;
  Trial replayed = pair.run(*example);
  isModelRejected = replayed.difference.kind == Kind::None;
  prover.obstacle =
      isModelRejected
          ? "the solver's counterexample does not replay"
          : "the solver's counterexample shows only a difference in rounding";
  if (isModelRejected && prover.isExampleApproximate)
    prover.obstacle +=
        ", as it knows neither library functions nor unspecified contents";
  test(std::move(*example));
}

static std::string symptomOf(const Trial &witness) {
  const Difference &difference = witness.difference;
  if (witness.target.undefined)
    return witness.target.undefined->message;
  if (difference.kind == Kind::Shape)
    return "wrong shape";
  return difference.actual.unspecified.isTrue() ? "unspecified contents"
                                                : wrongValue;
}

Result Inquiry::report(Verdict verdict, const std::string &message,
                       Trial witness) {
  Result result{verdict, summarize(pair, witness.difference) + message};
  result.symptom = symptomOf(witness);
  if (effort.explains)
    explain(pair, shrink(pair, std::move(witness)), result);
  return result;
}

Result Inquiry::conclude(const std::optional<Prover> &prover) {
  bool isProved = prover && prover->isProved();
  if (hasFault() && isProved)
    return report(Verdict::InternalError, ", yet that was proved impossible",
                  std::move(worst));
  if (effort.crossChecks && isModelRejected && !prover->isExampleApproximate)
    return {Verdict::InternalError, prover->obstacle};
  // If it is wrong under both readings, the witness to show is the one for
  // ours.
  if (hasFault() && !pair.targetOptions.alternatives.empty()) {
    pair.takeAlternatives({});
    worst = std::move(*excused);
  }
  if (hasFault())
    return report(Verdict::Miscompile, "", std::move(worst));
  if (excused) {
    auto readings = llvm::map_range(pair.sourceOptions.alternatives,
                                    std::mem_fn(&Reading::alternative));
    std::string message =
        "; there is no difference if " + llvm::join(readings, ", and if ");
    pair.takeAlternatives({});
    return report(Verdict::Contested, message, std::move(*excused));
  }
  if (isProved)
    return {Verdict::Proved, prover->describeProof()};
  if (worst.difference.kind == Kind::Rounding)
    return report(Verdict::Contested,
                  " by what may be rounding alone, which no flag or op allows",
                  std::move(worst));

  std::string obstacle = !prover ? "none was asked for"
                         : !prover->obstacle.empty()
                             ? prover->obstacle
                             : "the solver was given no time";
  return {
      Verdict::Tested,
      text("on {0}{1}{2}; no proof: {3}", counted(numCounted, "input"),
           isSampled ? ", at chosen elements" : "",
           worst.difference.kind == Kind::None
               ? ""
               : ", up to rounding that a reduction, function or flag allows",
           obstacle)};
}

Result Inquiry::run() {
  testUntil(1);
  std::optional<Prover> prover;
  auto wantsProof = [&] {
    return effort.maxProofSteps > 0 && (!hasFault() || effort.crossChecks);
  };
  if (wantsProof())
    prover.emplace(pair, effort.maxProofSteps);
  size_t numAlternatives = pair.sourceOptions.alternatives.size();
  if (!prover || !prover->isProved() || effort.crossChecks)
    testUntil(effort.numTrials);
  bool isFoundByTesting = hasFault();
  if (wantsProof()) {
    if (numAlternatives != pair.sourceOptions.alternatives.size())
      prover.emplace(pair, effort.maxProofSteps);
    prove(*prover);
  }
  Result result = conclude(prover);
  result.isCompared = true;
  result.isModelRejected = isModelRejected;
  result.needsSolver = !isFoundByTesting;
  return result;
}

/// The verdict that `check` halts with, if it finds a rule broken.
static std::optional<Result> brokenRule(function_ref<void()> check) {
  try {
    check();
  } catch (const Halt &halt) {
    if (halt.cause == Halt::Cause::BrokenRule)
      return resultOf(halt);
  }
  return std::nullopt;
}

std::optional<Result> findDefect(mlir::FunctionOpInterface function,
                                 const Effort &effort, Solver &solver) {
  TermArena arena;
  return brokenRule([&] {
    checkRules(function, Role::Input);
    InputSource(*deploy(function), nullptr, effort, solver).findDefined();
  });
}

std::optional<Result> findBrokenRule(mlir::FunctionOpInterface function,
                                     Role role) {
  return brokenRule([&] { checkRules(function, role); });
}

/// The best verdict that any way of reading `target` gives.
static Result compare(mlir::FunctionOpInterface source,
                      mlir::FunctionOpInterface target, StringRef sourceText,
                      const Effort &effort, Solver &solver) {
  std::optional<Result> best;
  for (Subjects &subjects : deploy(source, target, sourceText)) {
    Pair pair(*subjects.source, *subjects.target);
    Result result = Inquiry(pair, effort, solver).run();
    if (!best || !isFinding(result.verdict) ||
        (result.symptom == wrongValue && best->symptom != wrongValue))
      best = std::move(result);
    if (!isFinding(best->verdict))
      break;
  }
  if (isFinding(best->verdict))
    return findBrokenRule(source, Role::Suspect).value_or(*best);
  if (!findBrokenRule(source, Role::Input))
    checkRules(target, Role::Output);
  return *best;
}

Result brokeARule(StringRef function, const Result &defect) {
  return {
      .verdict = Verdict::Miscompile,
      .message = text("broke a rule in @{0}: {1}", function, defect.message),
      .symptom =
          StringRef(defect.message).split(' ').second.split(':').first.str(),
      .isCompared = true};
}

Result judge(mlir::FunctionOpInterface source, mlir::FunctionOpInterface target,
             StringRef sourceText, const Effort &effort, Solver &solver) {
  if (DenseSet<Operation *> seen; isUnchanged(source, target, seen))
    return findDefect(source, effort, solver)
        .value_or(Result{Verdict::Unchanged, "the compiler left it as it was"});

  TermArena arena;
  try {
    return compare(source, target, sourceText, effort, solver);
  } catch (const Halt &halt) {
    Result result = resultOf(halt);
    if (!halt.op || !target->getParentOp()->isAncestor(halt.op))
      return result;
    if (std::optional<Result> defect = findDefect(source, effort, solver))
      return *defect;
    if (halt.cause != Halt::Cause::BrokenRule)
      return {Verdict::Unsupported, "in the output, " + result.message};
    return brokeARule(source.getName(), result);
  }
}

} // namespace lockstep
