// Terms whose size does not depend on the extents of a program.
//
// A `Variable` stands for every value at once. One with an operand is a
// counter: an index from 0 to below that extent. A term that has a counter says
// nothing where the extent is not positive.
//
// A `Loop` is a reduction as one node. Its steps are closed terms that live
// outside of it, and all that they take from around it is passed as an operand.
// So to a rewriter or a solver a loop is just a function of its operands.

#ifndef LOCKSTEP_REFERENCE_TERMS_LOOP_H
#define LOCKSTEP_REFERENCE_TERMS_LOOP_H

#include "reference/terms/Term.h"

namespace lockstep {

/// Variables from this tag on are dynamic sizes, which no loop binds.
constexpr unsigned firstSizeTag = 1 << 20;

/// A bit for each tag. Those from 63 on share one, and sizes have none.
inline uint64_t maskOf(unsigned tag) {
  return tag < firstSizeTag ? uint64_t{1} << std::min(tag, 63U) : 0;
}
inline uint64_t variablesOf(Term term) {
  return term.node() ? term.node()->variables : 0;
}
uint64_t variablesOf(ArrayRef<Term> terms);

inline Term variable(unsigned tag, Sort sort) {
  return apply(Prim::Variable, sort, {}, tag);
}
/// It is the constant 0 if `extent` is 1.
inline Term counter(unsigned tag, Term extent) {
  return apply(Prim::Variable, Sort::index(), extent, tag);
}
inline Term extentOf(Term counter) { return counter.node()->operands[0]; }
/// The first tag that is not in `taken`, to which it is added.
unsigned freshTag(uint64_t &taken);

/// What to put for the variables with these tags, all at once.
using Bindings = llvm::SmallDenseMap<unsigned, Term, 8>;
Term substitute(Term term, const Bindings &bindings);

/// The parts of a `Prim::Loop`. Its counters run in row-major order.
///
/// With a `combiner`, its value is the one step at all points, combined in no
/// particular order. Without, each state starts as its init and is replaced by
/// its step at each point, and the value is the last of the state `result`.
struct LoopTerm {
  LoopTerm() = default;
  explicit LoopTerm(const Node &node);
  Term term() const;

  /// The steps, with each counter `offsets` past its start.
  SmallVector<Term> stepsAt(ArrayRef<Term> offsets,
                            ArrayRef<Term> states) const;

  std::optional<Prim> combiner;
  unsigned result = 0;
  /// Their variables are numbered through: the counters, the states, and the
  /// parameters.
  SmallVector<Term, 2> steps;
  SmallVector<Term, 4> starts, extents, inits, parameters;
};

/// The tags of `Prim::Marked`, which has the value of its operand.
enum Mark : uint8_t {
  /// It is the result of a float reduction, which may be regrouped.
  Reduced,
  /// It is a sum or a product that has been put in its normal order.
  RegroupedSum,
  RegroupedProduct,
  /// From here on: fast-math flags leave it open. The tag has them added.
  Relaxed,
};

inline Term mark(Term term, unsigned tag) {
  return apply(Prim::Marked, term.sort(), term, tag);
}

} // namespace lockstep

#endif // LOCKSTEP_REFERENCE_TERMS_LOOP_H
