#include "oracles/Sparse.h"
#include "oracles/Witness.h"

namespace lockstep {

/// What shrinking one witness may cost in all.
static constexpr int64_t maxSteps = 2'000'000;
static constexpr int maxAttempts = 400;
/// A witness that reads more elements is worth trying as a sparse input.
static constexpr size_t maxDenseReads = 256;

namespace {

class Shrinker {
public:
  Shrinker(Pair &pair, Trial witness) : pair(pair), best(std::move(witness)) {}

  Trial run() && {
    bool isSampled = best.isSampled;
    std::vector<Sparse> contents = findElementsRead();
    if (llvm::any_of(
            contents,
            [](const Sparse &read) { return read.size() > maxDenseReads; }) &&
        !pair.sourceOptions.isSparse) {
      pair.setSparse(true);
      if (accepts(thinned(best.input, best.difference.position)))
        contents = findElementsRead();
      else
        pair.setSparse(false);
    }
    // A sparse witness is costly to run, and all its arguments go at once.
    if (pair.sourceOptions.isSparse) {
      Input input = best.input;
      for (auto [tensor, elements] : llvm::zip(input.arguments, contents))
        tensor = toTensor(elements, tensor.shape(), tensor.elementType());
      if (accepts(std::move(input)))
        for (auto [argument, elements] : llvm::enumerate(contents))
          sparseArguments[argument] = elements;
    }
    for (auto [argument, elements] : llvm::enumerate(contents))
      if (accepts(argument, {}))
        elements.clear();
    for (auto [argument, elements] : llvm::enumerate(contents))
      if (!elements.empty() && accepts(argument, elements))
        shrinkElements(argument, elements);
    best.isSampled = isSampled;
    // Once more in full, to count the elements that differ.
    if (!isSampled)
      if (Trial whole = pair.run(best.input);
          whole.difference.kind == best.difference.kind)
        best = std::move(whole);
    best.sparseArguments = std::move(sparseArguments);
    return std::move(best);
  }

private:
  Scalar number(unsigned argument, int64_t value) const {
    return Scalar::build(best.input.arguments[argument].elementType(),
                         [&](Sort sort, bool isImaginary) {
                           return Term::of(sort, isImaginary ? 0 : value);
                         });
  }

  /// Only the elements that a run reads matter, and in a huge argument those
  /// are few.
  std::vector<Sparse> findElementsRead() {
    std::vector<Sparse> read(best.input.arguments.size());
    Input watched = best.input;
    for (auto [argument, contents, log] :
         llvm::enumerate(watched.arguments, read))
      contents = Tensor(contents.shape(), contents.elementType(),
                        [contents = contents, &log = log,
                         zero = number(argument, 0)](IndexRef position) {
                          Scalar element = contents.at(position);
                          if (isConstant(position) && element != zero)
                            log[linearize(position, contents.shape()).toInt()] =
                                element;
                          return element;
                        });
    pair.run(watched, &best.difference);
    return read;
  }

  bool accepts(unsigned argument, const Sparse &elements) {
    Input input = best.input;
    Tensor &contents = input.arguments[argument];
    contents = toTensor(elements, contents.shape(), contents.elementType());
    steps += std::ssize(elements);
    if (!accepts(std::move(input)))
      return false;
    sparseArguments[argument] = elements;
    return true;
  }

  /// Keeps `input`, if it still shows the fault.
  bool accepts(Input input) {
    if (steps > maxSteps || ++attempts > maxAttempts)
      return false;
    try {
      Trial trial = pair.run(std::move(input), &best.difference);
      for (const Run *run : {&trial.source, &trial.target})
        steps += run->machine ? run->machine->steps : 0;
      if (trial.difference.kind != best.difference.kind)
        return false;
      best = std::move(trial);
      return true;
    } catch (const Halt &) {
      return false;
    }
  }

  /// Zeroes ever shorter runs of elements, then tries 1 and -1 for those left.
  void shrinkElements(unsigned argument, Sparse &elements) {
    auto change = [&](function_ref<void(Sparse &)> edit) {
      Sparse edited = elements;
      edit(edited);
      bool isKept = edited != elements && accepts(argument, edited);
      if (isKept)
        elements = std::move(edited);
      return isKept;
    };
    auto isSpent = [&] { return steps > maxSteps || attempts > maxAttempts; };
    for (int64_t length = std::ssize(elements) / 2; length > 0; length /= 2)
      for (int64_t start = 0; start < std::ssize(elements) && !isSpent();)
        if (!change([&](Sparse &edited) {
              auto first = std::next(edited.begin(), start);
              edited.erase(first,
                           std::ranges::next(first, length, edited.end()));
            }))
          start += length;
    for (int64_t element : llvm::to_vector(llvm::make_first_range(elements)))
      for (int64_t value : {1, -1, 2})
        if (isSpent() || elements[element] == number(argument, value) ||
            change([&](Sparse &edited) {
              edited[element] = number(argument, value);
            }))
          break;
  }

  Pair &pair;
  Trial best;
  std::map<unsigned, Sparse> sparseArguments;
  int64_t steps = 0;
  int attempts = 0;
};
} // namespace

Trial shrink(Pair &pair, Trial witness) {
  return Shrinker(pair, std::move(witness)).run();
}

} // namespace lockstep
