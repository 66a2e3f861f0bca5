#include "oracles/InputSource.h"

#include "oracles/Prover.h"
#include "oracles/Sparse.h"
#include "oracles/Witness.h"

namespace lockstep {

using enum Halt::Cause;

/// These questions decide whether there is a verdict at all, so they get some
/// time even where proofs get none.
static Milliseconds timeoutOf(const Effort &effort) {
  return std::max(effort.solverTimeout, Milliseconds(200));
}

InputSource::InputSource(Subject &subject, Operation *other,
                         const Effort &effort, Solver &solver)
    : subject(subject), effort(effort), solver(solver),
      sampler({subject.function, other ? other : subject.function}),
      sizeFinder(subject) {}

Sizes InputSource::solveForSizes() {
  Answer answer{Answer::Kind::Unknown};
  for (int64_t largest : {int64_t{16}, int64_t{1} << 12, INT64_MAX})
    if (answer = solver.solve(sizeFinder.condition(largest), FloatTheory::Exact,
                              timeoutOf(effort));
        answer.kind == Answer::Kind::Sometimes)
      return sizeFinder.instantiate(answer.valueOf);
  if (answer.kind == Answer::Kind::Never)
    throw Halt(BrokenRule, "the function has undefined behaviour whatever its "
                           "dynamic sizes and indices are");
  throw Halt(Limit, "found no dynamic sizes on which the function is defined");
}

Input InputSource::operator[](unsigned trial) {
  // 1 and 0 are special to many passes, but say little on their own.
  static constexpr std::array<int64_t, 8> typicalSizes{2, 3, 2, 1, 3, 5, 2, 0};
  Random random(trial);
  int64_t typical = effort.dynamicSize
                        ? effort.dynamicSize
                        : typicalSizes[trial % typicalSizes.size()];
  int64_t outlier =
      !effort.dynamicSize && trial > typicalSizes.size() && trial % 4 == 1
          ? sampler.drawOutlier(random)
          : 0;
  if (!isSearchHopeless)
    if (std::optional<Sizes> sizes = sizeFinder.find(
            random, typical, /*varies=*/!effort.dynamicSize && random.oneIn(2),
            outlier))
      lastSizes = std::move(sizes);
  if (!lastSizes) {
    isSearchHopeless = true;
    // Devices that have to agree defeat a search that moves one size at a time.
    lastSizes = SizeFinder(subject, /*isUniform=*/true)
                    .find(random, typical, /*varies=*/false);
  }
  if (!lastSizes)
    lastSizes = solveForSizes();
  return sampler.sample(subject.inputTypes(), *lastSizes, trial);
}

Input InputSource::complete(const Example &example, unsigned trial,
                            bool keepsElements) {
  Input input = sampler.sample(subject.inputTypes(), {example.shapes}, trial);
  std::vector<Sparse> given(input.arguments.size());
  for (const Example::Element &element : example.elements) {
    const Tensor &contents = input.arguments[element.argument];
    Index position = toIndex(element.position);
    if (!contains(contents.shape(), position).isTrue() ||
        (!keepsElements && !position.empty()))
      continue;
    Scalar &scalar =
        given[element.argument]
            .try_emplace(linearize(position, contents.shape()).toInt(),
                         contents.at(position))
            .first->second;
    (element.isImaginary ? scalar.imaginary : scalar.value) = element.value;
  }
  for (auto [contents, elements] : llvm::zip(input.arguments, given))
    contents = Tensor(
        contents.shape(), contents.elementType(),
        [rest = contents, elements = std::move(elements)](IndexRef position) {
          auto found = elements.find(linearize(position, rest.shape()).toInt());
          return found == elements.end() ? rest.at(position) : found->second;
        });
  return input;
}

Input InputSource::solveForInput(const Halt &example) {
  std::optional<std::vector<Index>> shapes = subject.staticShapes();
  Input unknowns = subject.symbolicInput(shapes.value_or(lastSizes->shapes));
  Answer answer{Answer::Kind::Unknown};
  try {
    Run run = subject.run(
        unknowns, {.isSymbolic = true, .maxSteps = Effort().maxProofSteps});
    answer =
        solver.solve(whenDefined(run), FloatTheory::Exact, timeoutOf(effort));
  } catch (const Halt &) {
    answer.kind = Answer::Kind::Unknown;
  }
  if (answer.kind == Answer::Kind::Sometimes)
    if (Input input = instantiate(unknowns, answer);
        !subject.run(input).undefined)
      return input;
  if (answer.kind == Answer::Kind::Never && shapes)
    throw undefinedOnEveryInput(example);
  throw Halt(Limit,
             "found no input on which the function is defined; on the first, " +
                 describe(example),
             example.op);
}

Input InputSource::findDefined() {
  std::optional<Halt> first;
  for (unsigned trial = 0; trial < patience(0); ++trial) {
    Input input = (*this)[trial];
    Run run = subject.run(input, {.maxSteps = effort.maxRunSteps});
    if (!run.undefined)
      return input;
    first = first ? first : run.undefined;
  }
  return solveForInput(*first);
}

} // namespace lockstep
