// The property that Lockstep checks, on one concrete input: where the source is
// defined, the target is defined and gives the same shapes, values and memory.

#ifndef LOCKSTEP_ORACLES_REFINEMENT_H
#define LOCKSTEP_ORACLES_REFINEMENT_H

#include "oracles/Sparse.h"

namespace lockstep {

struct Difference {
  /// From harmless to grave.
  enum class Kind : uint8_t {
    None,
    /// Rounding can explain it, and a reduction, function or flag allows that.
    AllowedRounding,
    /// Rounding can explain it, but nothing allows that.
    Rounding,
    Value,
    Poison,
    Shape,
    Undefined,
  };

  bool isFault() const { return kind > Kind::Rounding; }

  Kind kind = Kind::None;
  /// The first element that differs in this way.
  unsigned output = 0;
  Ints position;
  Scalar expected, actual;
  /// Of that output's elements.
  int64_t numDiffering = 0, numCompared = 0;
};

Difference::Kind compareElements(const Scalar &expected, const Scalar &actual);

/// Both functions run on one input.
struct Trial {
  Input input;
  Run source, target;
  Difference difference;
  /// Whether only some elements were compared, because there are too many.
  bool isSampled = false;
  /// Each output that was looked at, with how many of its elements were.
  SmallVector<std::pair<unsigned, int64_t>, 1> compared;

  /// The arguments of a shrunk input that are known to be sparse.
  std::map<unsigned, Sparse> sparseArguments;

  /// Whether the input says anything about the compiler.
  bool counts() const { return !source.undefined; }
};

/// A function before and after compilation.
class Pair {
public:
  /// Halts if the signatures cannot be mapped to each other.
  Pair(Subject &source, Subject &target);

  /// With `focus`, compares only the element that it names.
  Trial run(Input input, const Difference *focus = nullptr);

  /// From now on, inputs are sparse ones of Sparse.h, or are not.
  void setSparse(bool isSparse) {
    sourceOptions.isSparse = targetOptions.isSparse = isSparse;
  }
  /// From now on, takes the other side of just these readings.
  void takeAlternatives(ArrayRef<const Reading *> readings);

  Subject &source, &target;
  RunOptions sourceOptions, targetOptions;
  /// Elements to compare before any that are picked at random.
  std::vector<Difference> suspects;
  /// Whether the last run halted because one element took too many steps.
  bool isTooDeep = false;

private:
  void compareOutputs(Trial &trial, const Difference *focus);
};

} // namespace lockstep

#endif // LOCKSTEP_ORACLES_REFINEMENT_H
