#ifndef LOCKSTEP_ORACLES_SIZES_H
#define LOCKSTEP_ORACLES_SIZES_H

#include "oracles/Subject.h"
#include "reference/terms/TermArena.h"
#include "support/Random.h"

namespace lockstep {

/// A shape for each argument, and the elements of the index arguments that
/// shapes depend on.
struct Sizes {
  std::vector<Index> shapes;
  DenseMap<unsigned, Index> indices{0};
};

/// Finds sizes for dynamic dimensions on which a function is defined.
///
/// It knows no op. The function is run once with unknown sizes and no elements,
/// and every condition that some op put on those unknowns is a constraint.
class SizeFinder {
public:
  /// With `isUniform`, an argument has the same shape on every device.
  explicit SizeFinder(Subject &subject, bool isUniform = false);

  /// Sizes that meet the constraints, which where they are free are `typical`,
  /// or if `varies` are near it. One of them is `outlier`, unless that is 0.
  std::optional<Sizes> find(Random &random, int64_t typical, bool varies,
                            int64_t outlier = 0) const;

  /// For a solver: when the constraints hold with no size above `largest`, and
  /// the sizes that its answer stands for.
  Term condition(int64_t largest) const;
  Sizes instantiate(function_ref<Term(Term)> valueOf) const;

private:
  using Values = DenseMap<const Node *, int64_t>;

  void addConstraint(Term holds);
  /// The unknown or constant that `unknown` must equal, by simple equations.
  Term leader(Term unknown) const;
  /// It remembers what it has computed, so `values` must not change meanwhile.
  TermRewriter evaluator(const Values &values) const;
  /// Changes one unknown of `constraint` so that as few as possible fail. It
  /// tries nothing below `least`.
  void repair(Term constraint, Values &values, Random &random,
              int64_t least) const;

  Sizes symbolic;
  SmallVector<Term> unknowns;
  std::vector<Term> constraints;
  DenseMap<const Node *, Term> equalTo;
};

} // namespace lockstep

#endif // LOCKSTEP_ORACLES_SIZES_H
