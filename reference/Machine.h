#ifndef LOCKSTEP_REFERENCE_MACHINE_H
#define LOCKSTEP_REFERENCE_MACHINE_H

#include "reference/Datum.h"
#include "reference/Halt.h"

#include "llvm/ADT/SetVector.h"

namespace lockstep {

class Team;
class Workgroup;

/// A point on which upstream's documentation allows a reading other than ours.
/// A difference that vanishes under the other reading is `contested`.
struct Reading {
  /// Completes "there is no difference if ...".
  StringRef alternative;
  /// Most alternatives only leave more unspecified, and are taken for the input
  /// alone. One that gives other values is taken for the output too.
  bool changesValues = false;
  /// Whether it is an assumption about the input. A run of the output that
  /// alone consults it is then outside that assumption, and does not count.
  bool isAssumption = false;
};

struct RunOptions {
  /// Whether contents that nothing has written are unknowns. If not they are
  /// pseudo-random, from `seed`.
  bool isSymbolic = false;
  uint64_t seed = 0;
  /// Whether, in a symbolic run, nothing is listed: every tensor is a rule, and
  /// a reduction is one term.
  bool isAnySize = false;
  /// Whether the input is zero nearly everywhere, and says so for a whole range
  /// of positions. A long reduction then skips what leaves it as it is.
  bool isSparse = false;
  /// Whether only the conditions on shapes are of interest.
  bool isShapesOnly = false;
  /// Whether an op that is free to choose the sign of a zero flips it.
  bool flipsFreeZeros = false;
  /// Whether a broken rule passes where nothing can come of it, as with sizes
  /// that disagree in a loop nest that never runs. Such an input proves
  /// nothing, and such an output does no harm.
  bool forgivesHarmlessFaults = false;
  /// The readings to take the other side of.
  SmallVector<const Reading *, 2> alternatives;
  /// A step is one op on one element, roughly.
  int64_t maxSteps = 100'000'000;
  /// Larger results are computed on demand.
  int64_t maxEagerSteps = 1 << 14;
};

/// The state of one run that does not belong to an SSA value.
class Machine {
public:
  explicit Machine(const RunOptions &options = {}) : options(options) {}
  Machine(const Machine &) = delete;

  //===--------------------------------------------------------------------===//
  // Undefined behaviour and control flow
  //===--------------------------------------------------------------------===//

  /// The run has undefined behaviour unless `condition` holds. Halts if that is
  /// certain, and otherwise records a hazard.
  void require(Term condition, Operation *op, StringRef otherwise);
  /// The value of a scalar that an address or a branch depends on.
  Term rely(const Scalar &scalar, Operation *op);

  /// When the code that is now running is reached. Effects depend on it.
  Term guard() const { return path; }
  /// Runs `work` as if it were reached only where `condition` holds.
  Data under(Term condition, function_ref<Data()> work);
  /// Runs the side that `condition` picks. If it is unknown, runs both under
  /// guards and merges their results.
  Data branch(Term condition, function_ref<Data()> ifTrue,
              function_ref<Data()> ifFalse);

  /// Counts work, and halts past the limit.
  void spend(int64_t count) {
    if ((steps += count) > options.maxSteps || count > options.maxSteps)
      haltAtStepLimit();
  }

  //===--------------------------------------------------------------------===//
  // Making values
  //===--------------------------------------------------------------------===//

  /// Whether something with this many points is small enough to do at once.
  bool isSmall(IndexRef shape) const;
  /// A tensor whose elements `rule` gives. Unless `isTotal`, the rule may have
  /// undefined behaviour or effects, and so is run on every element now.
  Tensor tabulate(IndexRef shape, Type elementType, Tensor::Rule rule,
                  bool isTotal = true);
  /// A tensor whose elements the total `rule` gives when they are asked for.
  Tensor defer(IndexRef shape, Type elementType, Tensor::Rule rule);
  /// Contents that nothing has written.
  Tensor unspecified(IndexRef shape, Type elementType);
  /// A new buffer that holds `contents`, laid out as `type` says.
  MemRef allocate(MemRefType type, const Tensor &contents);
  MemRef allocate(MemRefType type, IndexRef sizes) {
    return allocate(type, unspecified(sizes, type.getElementType()));
  }

  //===--------------------------------------------------------------------===//
  // Latitude
  //===--------------------------------------------------------------------===//

  /// Whether this run takes the other side of `reading`.
  bool takesAlternative(const Reading &reading) {
    consulted.insert(&reading);
    return llvm::is_contained(options.alternatives, &reading);
  }
  /// Marks `result` as that of a reduction, which may be regrouped.
  Scalar reduced(Scalar result);

  /// A condition under which the run has undefined behaviour.
  struct Hazard {
    Term when;
    Operation *op;
    StringRef what;
  };

  RunOptions options;
  int64_t steps = 0;
  std::vector<Hazard> hazards;
  /// Whether an address or a branch hung on how a float was rounded.
  bool dependsOnRounding = false;
  /// The readings that came up.
  llvm::SmallSetVector<const Reading *, 4> consulted;
  /// The results of float reductions.
  std::vector<Term> reductions;
  /// The results that fast-math flags leave open, each with those flags.
  DenseMap<const Node *, unsigned> relaxed;
  /// Set while the function runs on several devices.
  Team *team = nullptr;
  /// In a kernel, those that have run so far. The last is running.
  std::vector<std::shared_ptr<Workgroup>> workgroups;
  /// How many calls are open.
  unsigned callDepth = 0;

private:
  [[noreturn]] void haltAtStepLimit() const;

  Term path = Term::boolean(true);
  uint64_t numUnspecified = 0;
  int64_t numDeferred = 0;
};

} // namespace lockstep

#endif // LOCKSTEP_REFERENCE_MACHINE_H
