// The normal form of reductions with an associative, commutative combiner.
//
// A reduction is a list of pieces to be combined. A piece is a loop over a box,
// and its step is no longer a combination or a case distinction. Pieces that
// lie side by side are joined. So these two are the same:
//
//   c + sum(k < 8) a[i,k] * b[k,j]
//   (c + sum(k < 4) a[i,k] * b[k,j]) + (0 + sum(k < 4) a[i,k+4] * b[k+4,j])

#ifndef LOCKSTEP_ORACLES_ANYSIZE_REDUCTIONS_H
#define LOCKSTEP_ORACLES_ANYSIZE_REDUCTIONS_H

#include "oracles/anysize/Closing.h"

namespace lockstep {

/// Halts once it has been overdrawn.
struct Budget {
  void spend(int64_t count = 1);

  int64_t left;
};

/// Only an integer sum has factors other than 1.
class Reductions {
public:
  /// With `unrolls`, short loops are written out.
  Reductions(Normalizer &normalize, Budget &budget, bool unrolls)
      : normalize(normalize), budget(budget), unrolls(unrolls) {}

  /// A loop as what it starts from and what it adds to that.
  struct Accumulation {
    Prim combiner;
    std::optional<Term> init;
    Summands pieces;
  };
  /// Nothing if the order of the loop matters. For a float sum or product it
  /// does, and `regroups` says to ignore that.
  std::optional<Accumulation> takeApart(const Node &loop, bool regroups);

  /// Adds the operands of the normal `term`, other than neutral ones.
  void flatten(Prim combiner, Term term, Summands &leaves);

  /// Joins the loops among `leaves` that lie side by side, if there are any.
  bool join(Prim combiner, Summands &leaves);

private:
  void reduce(Prim combiner, IndexRef counters, Term step, Term factor,
              Summands &pieces);
  void reduceLeaf(Prim combiner, Index counters, Term leaf, Term factor,
                  Summands &pieces);
  std::optional<Accumulation> analyze(const Node &loop, bool regroups);

  Normalizer &normalize;
  Budget &budget;
  bool unrolls;
  DenseMap<std::pair<const Node *, unsigned>, std::optional<Accumulation>>
      known;
};

/// `leaves` combined from left to right.
Term combine(Prim combiner, Sort sort, const Summands &leaves);

inline bool isRounded(Prim combiner) {
  return combiner == Prim::FAdd || combiner == Prim::FMul;
}
inline Mark markOf(Prim combiner) {
  return combiner == Prim::FAdd ? RegroupedSum : RegroupedProduct;
}
inline bool hasMark(Term term, unsigned tag) {
  return term.is(Prim::Marked) && term.node()->tag == tag;
}

/// The operator at the top of `term`, if it may be a reduction's combiner.
std::optional<Prim> combinerOf(Term term);
/// Whether `term` is a loop with this combiner.
bool isPiece(Term term, Prim combiner);

} // namespace lockstep

#endif // LOCKSTEP_ORACLES_ANYSIZE_REDUCTIONS_H
