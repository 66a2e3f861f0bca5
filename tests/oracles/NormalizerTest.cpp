// Z3 confirms that no rewrite changes a term's value.

#include "oracles/Normalizer.h"
#include "oracles/Regrouper.h"
#include "tests/Harness.h"

#include <cmath>

namespace lockstep {
namespace {

using enum Prim;

/// Makes terms exactly as drawn, with nothing folded or simplified.
class RawTerms {
public:
  Term draw(Sort sort, int depth) {
    if (depth == 0 || lockstep::draw(0, 5) == 0)
      return leaf(sort);
    // Most rules are about an operator that meets itself or its kin.
    if (!favourite || sort != favouriteSort || lockstep::draw(0, 2) == 0)
      favourite = drawOperator(favouriteSort = sort);
    Prim prim = *favourite;
    auto operand = [&](Sort of) { return draw(of, depth - 1); };
    switch (prim) {
    case Select:
      return arena.intern(
          prim, sort, {operand(Sort::boolean()), operand(sort), operand(sort)});
    case ZExt:
    case SExt:
      return arena.intern(
          prim, sort,
          operand(Sort::integer(lockstep::draw(1, sort.width() - 1))));
    case Trunc:
      return arena.intern(
          prim, sort,
          operand(Sort::integer(sort.width() + lockstep::draw(1, 2))));
    case FNeg:
    case FAbs:
      return arena.intern(prim, sort, operand(sort));
    case FAdd:
    case FMul:
    case FDiv:
      // With one operand a leaf, Z3 stays quick.
      return arena.intern(prim, sort, {leaf(sort), constant(sort)});
    default:
      Sort from = prim == FLt ? Sort::f16()
                  : llvm::is_contained({Same, SLt, ULt}, prim)
                      ? Sort::integer(3)
                      : sort;
      Term first = operand(from);
      return arena.intern(
          prim, sort,
          {first, lockstep::draw(0, 5) == 0 ? first : operand(from)});
    }
  }

private:
  static Prim drawOperator(Sort sort) {
    if (sort.isFloat())
      return drawFrom(std::array{FMaximum, FMinimum, FMaxNum, FMinNum, FNeg,
                                 FAbs, FAdd, FMul, FDiv, Select});
    if (sort == Sort::boolean())
      return drawFrom(std::array{And, Or, Xor, Add, Mul, SDiv, SMax, Same, SLt,
                                 ULt, FLt, Trunc, Select});
    return drawFrom(std::array{Add,  Sub,  Mul,  Shl,  Add,  Sub,   And,   Or,
                               Xor,  SMin, SMax, UMin, UMax, SDiv,  UDiv,  SRem,
                               URem, LShr, AShr, ZExt, SExt, Trunc, Select});
  }

  static Term constant(Sort sort) {
    if (sort.isFloat())
      return Term::real(sort, drawFrom(std::array<double, 7>{
                                  0, -0.0, 1, -1, HUGE_VAL, -HUGE_VAL, NAN}));
    return Term::of(sort, lockstep::draw(-4, 4));
  }

  Term leaf(Sort sort) {
    return lockstep::draw(0, 2) == 0
               ? constant(sort)
               : arena.read(unknown, sort, Term::index(lockstep::draw(0, 2)));
  }

  TermArena arena;
  unsigned unknown = arena.declare("x");
  std::optional<Prim> favourite;
  Sort favouriteSort;
};

/// `term` as the operators would have built it.
Term simplified(Term term) {
  TermRewriter rebuild([&](const Node &node) {
    return apply(node.prim, node.sort,
                 llvm::map_to_vector(node.operands, std::ref(rebuild)),
                 node.tag);
  });
  return rebuild(term);
}

void confirmRewritesOn(Sort sort, int rounds) {
  for (int round = 0; round < rounds; ++round) {
    RawTerms terms;
    Term raw = terms.draw(sort, 3), normal = Normalizer()(simplified(raw));
    Term differs =
        !TermArena::current().intern(Same, Sort::boolean(), {raw, normal});
    if (checkerFor("own")
            .solver.solve(differs, FloatTheory::Exact, std::chrono::minutes(1))
            .kind != Answer::Kind::Never)
      RC_FAIL(toString(raw, 100) + " became " + toString(normal, 100));
  }
}

PROPERTY(Normalizer, KeepsIntegers) { confirmRewritesOn(Sort::integer(3), 12); }
PROPERTY(Normalizer, KeepsConditions) { confirmRewritesOn(Sort::boolean(), 3); }
PROPERTY(Normalizer, KeepsFloats) { confirmRewritesOn(Sort::f16(), 2); }

/// `leaves` combined in some order and grouping.
Term regroup(Prim prim, std::vector<Term> leaves) {
  while (leaves.size() > 1) {
    std::swap(leaves[draw(0, std::ssize(leaves) - 1)], leaves.back());
    Term last = leaves.back();
    leaves.pop_back();
    Term &other = leaves[draw(0, std::ssize(leaves) - 1)];
    other = apply(prim, other, last);
  }
  return leaves[0];
}

std::vector<Term> unknowns(Sort sort, int64_t count) {
  TermArena &arena = TermArena::current();
  std::vector<Term> leaves(count);
  for (Term &leaf : leaves)
    leaf = arena.read(arena.declare("x"), sort);
  return leaves;
}

PROPERTY(Normalizer, ForgetsGrouping) {
  Prim prim = drawFrom(std::array{Add, Mul, And, Or, Xor, SMin, SMax, UMin,
                                  UMax, FMaximum, FMinimum, FMaxNum, FMinNum});
  Sort sort = prim >= FAdd ? Sort::f32() : Sort::integer(32);
  std::vector<Term> leaves = unknowns(sort, draw(1, 16));
  leaves.insert(leaves.end(),
                {leaves[0], Term::of(sort, 3), Term::of(sort, 5)});
  Normalizer normalize;
  RC_ASSERT(normalize(regroup(prim, leaves)) ==
            normalize(regroup(prim, leaves)));
}

TEST(Normalizer, SurvivesExponentialSharing) {
  Term x = unknowns(Sort::integer(128), 1)[0], power = x;
  for (int i = 0; i < 60; ++i)
    power = power * power + power;
  EXPECT_FALSE(Normalizer()(power).isConstant());
}

PROPERTY(Regrouper, MatchesOnlyReductionsWithTheSameOperands) {
  std::vector<Term> leaves = unknowns(Sort::f32(), draw(3, 12));
  Term source = regroup(FAdd, leaves),
       shorter = regroup(FAdd, {leaves.begin() + 1, leaves.end()});
  leaves.push_back(source.like(0));
  Term target = regroup(FAdd, leaves), doubled = target + leaves[0];
  RC_ASSERT(Regrouper(source, target)(source) == target);
  RC_ASSERT(Regrouper({}, target)(source) == source);
  RC_ASSERT(Regrouper(source, shorter)(source) == source);
  RC_ASSERT(Regrouper(source, doubled)(source) != doubled);
}

} // namespace
} // namespace lockstep
