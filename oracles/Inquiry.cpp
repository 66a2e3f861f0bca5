#include "oracles/Inquiry.h"

#include "oracles/Assumptions.h"
#include "oracles/InputSource.h"
#include "oracles/Prover.h"
#include "oracles/Sparse.h"
#include "oracles/Witness.h"
#include "oracles/anysize/ElementProver.h"

#include <set>

namespace lockstep {

using Kind = Difference::Kind;

/// Testing stops early, though not before `minTrials`, once it has cost this
/// much.
static constexpr int64_t maxTestSteps = 3'000'000;
static constexpr unsigned minTrials = 3;
/// The solver's time to contradict a fault that a test has found.
static constexpr Milliseconds crossCheckTimeout{100};
/// Where no proof is found, the trials are repeated once for so much of the
/// solver's time.
static constexpr Milliseconds timePerRound{250};
static constexpr int64_t maxRounds = 20;
/// A function whose values have more elements in all is large.
static constexpr int64_t maxSmallElements = 1 << 13;
/// What a large function may cost to show that it is defined on some input.
static constexpr int64_t maxGlanceSteps = 100'000;

static bool isLarge(mlir::FunctionOpInterface function) {
  int64_t room = maxSmallElements;
  auto count = [&](TypeRange types) {
    for (auto shaped :
         llvm::make_filter_range(types, llvm::IsaPred<ShapedType>))
      if (cast<ShapedType>(shaped).hasRank() && room >= 0)
        room -= volume(
            llvm::filter_to_vector(shapeOf(shaped), ShapedType::isStatic));
  };
  count(function.getArgumentTypes());
  function->walk([&](Operation *op) { count(op->getResultTypes()); });
  return room < 0;
}

namespace {
class Inquiry {
public:
  Inquiry(Pair &pair, const Effort &effort, Solver &solver)
      : pair(pair), effort(effort), solver(solver) {}

  Result run();

private:
  InputSource &inputs();
  /// Runs `input`, or a sparse one like it if its elements cost too much.
  Trial attempt(Input input);
  /// Runs one input, and keeps it if it shows the gravest difference so far.
  Kind test(Input input);
  void testUntil(unsigned wanted);
  /// Takes the other side of a reading under which `trial` shows no fault.
  bool excuse(const Trial &trial);
  /// `witness` without the differences that a more lenient reading would
  /// excuse.
  Trial beyondExcuse(Trial witness);
  bool hasFault() const { return worst.difference.isFault(); }

  bool wantsProof() const {
    return effort.maxProofSteps > 0 && (!hasFault() || effort.crossChecks);
  }
  /// The attempt to speak of: one that succeeded, or else got furthest.
  const Proof *bestProof() const;
  bool isProved() const { return bestProof() && bestProof()->isProved(); }
  void startProof(bool isAnySize);
  void finishProof(Milliseconds timeout);
  std::string replay(const Example &example);
  /// Whether a proof says something, as far as a quick look can tell.
  bool isEverDefined();

  Result report(Verdict verdict, const std::string &message, Trial witness);
  std::string describeSample() const;
  Result conclude();

  Pair &pair;
  const Effort &effort;
  Solver &solver;
  std::optional<InputSource> source;
  SmallVector<std::unique_ptr<Proof>, 2> proofs;

  unsigned numTried = 0, numCounted = 0;
  int64_t steps = 0, numElements = 0;
  /// Those on which an element was compared.
  std::set<StringRef> devices;
  bool isSampled = false, isModelRejected = false;
  /// Why no input could be run, if that was a limit.
  std::optional<Halt> limit;
  Trial worst;
  /// A fault that vanished under another reading.
  std::optional<Trial> excused;
};
} // namespace

//===----------------------------------------------------------------------===//
// Testing
//===----------------------------------------------------------------------===//

InputSource &Inquiry::inputs() {
  if (!source)
    source.emplace(pair.source, pair.target.function, effort, solver);
  return *source;
}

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

Trial Inquiry::beyondExcuse(Trial witness) {
  auto settled = pair.sourceOptions.alternatives, lenient = settled;
  for (const Reading *reading : witness.source.machine->consulted)
    if (!reading->changesValues && !llvm::is_contained(settled, reading))
      lenient.push_back(reading);
  if (lenient.size() == settled.size())
    return witness;
  pair.takeAlternatives(lenient);
  if (Trial trial = pair.run(witness.input); trial.difference.isFault())
    return trial;
  pair.takeAlternatives(settled);
  return witness;
}

Trial Inquiry::attempt(Input input) {
  if (!pair.sourceOptions.isSparse) {
    try {
      return pair.run(input);
    } catch (const Halt &) {
      // A trial that is kept has to stay one that can be run again.
      if (!pair.isTooDeep || excused || worst.difference.kind >= Kind::Rounding)
        throw;
      pair.setSparse(true);
    }
  }
  return pair.run(
      thinned(std::move(input),
              pair.suspects.empty() ? Ints() : pair.suspects.back().position));
}

Kind Inquiry::test(Input input) {
  Trial trial = attempt(std::move(input));
  Kind kind = trial.difference.kind;
  steps +=
      trial.source.machine->steps + (trial.isSampled ? maxTestSteps / 8 : 0);
  if (!trial.counts())
    return kind;
  // An input that sends a loop on a far longer trip is not worth waiting for.
  if (numCounted++ == 0)
    pair.sourceOptions.maxSteps =
        std::min(pair.sourceOptions.maxSteps, 8 * steps + maxTestSteps);
  isSampled |= trial.isSampled;
  for (auto [output, count] : trial.compared) {
    numElements += count;
    devices.insert(pair.source.outputs[output].device);
  }
  if (trial.difference.isFault() && !isProved() && excuse(trial)) {
    if (!excused)
      excused = std::move(trial);
  } else if (kind > worst.difference.kind) {
    worst = std::move(trial);
  }
  return kind;
}

void Inquiry::testUntil(unsigned wanted) {
  while (!hasFault() && !limit && numCounted < wanted &&
         numTried < InputSource::patience(wanted) &&
         (numCounted < minTrials || steps < maxTestSteps)) {
    try {
      test(inputs()[numTried++]);
    } catch (const Halt &halt) {
      if (halt.cause != Halt::Cause::Limit)
        throw;
      if (numCounted == 0)
        limit = halt;
      steps += maxTestSteps / 2;
    }
  }
  if (numCounted == 0 && !limit)
    test(inputs().findDefined());
}

//===----------------------------------------------------------------------===//
// Proving
//===----------------------------------------------------------------------===//

const Proof *Inquiry::bestProof() const {
  auto best = std::ranges::max_element(proofs, {}, [](const auto &proof) {
    return std::pair(proof->isProved(), proof->isAttempted);
  });
  return best == proofs.end() ? nullptr : best->get();
}

void Inquiry::startProof(bool isAnySize) {
  if (isAnySize)
    proofs.push_back(
        std::make_unique<ElementProver>(pair, 4 * effort.maxProofSteps));
  else
    proofs.push_back(std::make_unique<Prover>(pair, effort.maxProofSteps));
}

std::string Inquiry::replay(const Example &example) {
  // Trial 0 has small numbers, and trial 2 positive ones.
  static constexpr std::pair<unsigned, bool> completions[] = {
      {0, true}, {0, false}, {2, false}};
  if (example.output)
    pair.suspects.push_back({Kind::None, *example.output, example.position});
  Kind gravest = Kind::None;
  try {
    for (auto [trial, keepsElements] :
         ArrayRef(completions).take_front(example.output ? 3 : 1))
      if (gravest <= Kind::Rounding)
        gravest = std::max(
            gravest, test(inputs().complete(example, trial, keepsElements)));
  } catch (const Halt &halt) {
    if (halt.cause != Halt::Cause::Limit)
      throw;
    return "the solver's counterexample is too large to replay";
  }
  isModelRejected = gravest == Kind::None;
  return isModelRejected ? "the solver's counterexample does not replay"
         : gravest <= Kind::Rounding
             ? "the solver's counterexample shows only a difference in rounding"
             : "";
}

void Inquiry::finishProof(Milliseconds timeout) {
  Proof &proof = *proofs.back();
  if (proof.isProved() || !proof.obstacle.empty() || timeout.count() <= 0)
    return;
  isModelRejected = false;
  proof.solve(solver,
              hasFault() ? std::min(timeout, crossCheckTimeout) : timeout,
              [&](const Example &example) { return replay(example); });
  isModelRejected &= !proof.isProved();
}

bool Inquiry::isEverDefined() {
  if (!bestProof()->usedDefinedness)
    return true;
  try {
    return llvm::any_of(llvm::seq(minTrials), [&](unsigned trial) {
      return !pair.source.run(inputs()[trial], {.maxSteps = maxGlanceSteps})
                  .undefined;
    });
  } catch (const Halt &halt) {
    return halt.cause == Halt::Cause::Limit;
  }
}

//===----------------------------------------------------------------------===//
// The verdict
//===----------------------------------------------------------------------===//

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

std::string Inquiry::describeSample() const {
  std::set<StringRef> all;
  for (const Subject::Port &port : pair.source.outputs)
    all.insert(port.device);
  return text(
      ", at chosen elements ({0} in all: the first, the last and others "
      "at random{1})",
      numElements,
      all.size() == 1  ? ""
      : devices == all ? ", on every device"
                       : ", on " + llvm::join(devices, ", "));
}

Result Inquiry::conclude() {
  if (isProved() && (hasFault() || (effort.crossChecks &&
                                    worst.difference.kind == Kind::Rounding)))
    return report(Verdict::InternalError, ", yet that was proved impossible",
                  std::move(worst));
  if (effort.crossChecks && isModelRejected &&
      !proofs.back()->isExampleApproximate)
    return {Verdict::InternalError, proofs.back()->obstacle};
  // If it is wrong under both readings, the witness to show is the one for
  // ours.
  if (hasFault() && !pair.targetOptions.alternatives.empty()) {
    pair.takeAlternatives({});
    worst = pair.run(std::move(worst.input));
    if (!hasFault())
      worst = std::move(*excused);
  }
  if (hasFault() && worst.target.undefined &&
      isNewAssumption(worst.target.undefined->op, pair.source.function))
    return report(
        Verdict::Contested,
        "; there is no difference if a pass may assert what it assumes",
        std::move(worst));
  if (hasFault())
    return report(Verdict::Miscompile, "", beyondExcuse(std::move(worst)));
  if (excused) {
    auto readings = llvm::map_range(pair.sourceOptions.alternatives,
                                    std::mem_fn(&Reading::alternative));
    std::string message =
        "; there is no difference if " + llvm::join(readings, ", and if ");
    pair.takeAlternatives({});
    return report(Verdict::Contested, message, std::move(*excused));
  }
  if (isProved())
    return {Verdict::Proved, bestProof()->describeProof()};
  if (numCounted == 0)
    throw Halt(*limit);
  if (worst.difference.kind == Kind::Rounding)
    return report(Verdict::Contested,
                  " by what may be rounding alone, which no flag or op allows",
                  std::move(worst));

  std::string obstacle = !bestProof() ? "none was asked for"
                         : !bestProof()->obstacle.empty()
                             ? bestProof()->obstacle
                             : "the solver was given no time";
  return {
      Verdict::Tested,
      text("on {0}{1}{2}; no proof: {3}",
           counted(numCounted,
                   pair.sourceOptions.isSparse ? "sparse input" : "input"),
           isSampled ? describeSample() : "",
           worst.difference.kind == Kind::None
               ? ""
               : ", up to rounding that a reduction, function or flag allows",
           obstacle)};
}

Result Inquiry::run() {
  bool isStatic = pair.source.staticShapes().has_value(),
       startsWithProof = isLarge(pair.source.function) && wantsProof(),
       isAnySize = startsWithProof || !isStatic;
  if (startsWithProof)
    startProof(isAnySize);
  if (!isProved() || !isEverDefined())
    testUntil(1);
  // A proof is for the readings that were taken when it was started.
  size_t numAlternatives =
      startsWithProof ? 0 : pair.sourceOptions.alternatives.size();
  if (!startsWithProof && wantsProof())
    startProof(isAnySize);
  // On a large function each test costs more than most queries do.
  if ((!isProved() && !startsWithProof) || effort.crossChecks)
    testUntil(effort.numTrials);
  bool isFoundByTesting = hasFault();

  if (numAlternatives != pair.sourceOptions.alternatives.size()) {
    proofs.clear();
    if (wantsProof())
      startProof(isAnySize);
  }
  if (wantsProof()) {
    Clock::time_point deadline = Clock::now() + effort.solverTimeout;
    numAlternatives = pair.sourceOptions.alternatives.size();
    finishProof(effort.solverTimeout);
    // The other prover gets its turn where this one has not said its last word.
    if (isStatic && numAlternatives == pair.sourceOptions.alternatives.size() &&
        (effort.crossChecks || (!isProved() && !hasFault() &&
                                (isAnySize || !proofs.back()->isAttempted))) &&
        !(isModelRejected && !proofs.back()->isExampleApproximate)) {
      startProof(!isAnySize);
      finishProof(timeLeft(deadline));
    }
    if (numAlternatives != pair.sourceOptions.alternatives.size())
      proofs.clear();
  }
  // With no proof, tests are all there is, and far cheaper than the solver.
  if (!isProved())
    testUntil(
        effort.numTrials *
        std::clamp<int64_t>(effort.solverTimeout / timePerRound, 1, maxRounds));
  Result result = conclude();
  result.isCompared = true;
  result.isModelRejected = isModelRejected;
  result.needsSolver = !isFoundByTesting;
  return result;
}

Result inquire(Pair &pair, const Effort &effort, Solver &solver) {
  return Inquiry(pair, effort, solver).run();
}

} // namespace lockstep
