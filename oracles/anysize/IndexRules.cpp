#include "oracles/anysize/IndexRules.h"

#include "reference/terms/Loop.h"
#include "reference/terms/Range.h"

namespace lockstep {

using enum Prim;

/// The range of the normal `sum`, knowing that each counter is below its
/// extent: with i below n, `i - n` is negative.
static Range boundsOf(Term sum, Normalizer &normalize) {
  Range range = rangeOf(sum);
  if (!variablesOf(sum) || range.low == INT64_MIN || range.high == INT64_MAX)
    return range;
  Term least = Term::index(0), most = least;
  bool isTighter = false;
  for (auto [summand, factor] : summandsOf(sum)) {
    if (!summand.is(Variable) || !variablesOf(summand) ||
        summand.node()->operands.empty() || extentOf(summand).isConstant()) {
      least = least + summand * factor;
      most = most + summand * factor;
      continue;
    }
    Term &end = factor.toInt() < 0 ? least : most;
    end = end + (extentOf(summand) - Term::index(1)) * factor;
    isTighter = true;
  }
  if (!isTighter)
    return range;
  return {std::max(range.low, rangeOf(normalize(least)).low),
          std::min(range.high, rangeOf(normalize(most)).high)};
}

/// By the difference of the operands, in which what they share cancels.
static std::optional<Term> decide(Prim prim, Term a, Term b,
                                  Normalizer &normalize) {
  Range x = boundsOf(a, normalize), y = boundsOf(b, normalize);
  if (prim == ULt && x.high < 0 && y.low >= 0)
    return Term::boolean(false);
  bool wraps = __int128{x.low} - y.high < INT64_MIN ||
               __int128{x.high} - y.low > INT64_MAX;
  if ((prim != Same && wraps) || (prim == ULt && (x.low < 0 || y.low < 0)))
    return std::nullopt;
  Term difference = normalize(a - b);
  Range range = boundsOf(difference, normalize);
  if (prim == Same && difference == Term::index(0))
    return Term::boolean(true);
  if (range.high < 0 || range.low >= (prim == Same ? 1 : 0))
    return Term::boolean(prim != Same && range.high < 0);
  return std::nullopt;
}

/// Writes the dividend as `divisor * quotient + rest`, over the integers.
static std::optional<Term> divide(bool wantsQuotient, Term dividend,
                                  Term divisor, Normalizer &normalize) {
  int64_t unit = divisor.toInt();
  Term quotient = Term::index(0), rest = quotient;
  for (auto [summand, factor] : summandsOf(dividend))
    if (factor.toInt() % unit == 0)
      quotient = quotient + summand * (factor / divisor);
    else
      rest = rest + summand * factor;
  Range q = rangeOf(quotient), r = rangeOf(rest);
  if (__int128{q.low} * unit + r.low < 0 ||
      __int128{q.high} * unit + r.high > INT64_MAX ||
      __int128{r.high} - r.low > INT64_MAX - unit)
    return std::nullopt;
  Term carried = floorDivide(Term::index(r.low), divisor);
  rest = normalize(rest - carried * divisor);
  if (rangeOf(rest).low < 0)
    return std::nullopt;
  Term part = apply(wantsQuotient ? UDiv : URem, rest, divisor);
  normalize.keep(part);
  return wantsQuotient ? normalize(quotient + carried + part) : part;
}

Term simplifyIndex(Term term, Normalizer &normalize) {
  const Node *node = term.node();
  if (!node || node->operands.size() != 2 ||
      node->operands[0].sort() != Sort::index())
    return term;
  Prim prim = node->prim;
  Term a = node->operands[0], b = node->operands[1];
  if (llvm::is_contained({Same, SLt, ULt}, prim))
    return decide(prim, a, b, normalize).value_or(term);
  if (llvm::is_contained({SDiv, UDiv, SRem, URem}, prim) && b.isConstant() &&
      b.toInt() > 0)
    return divide(prim == SDiv || prim == UDiv, a, b, normalize).value_or(term);
  return term;
}

} // namespace lockstep
