#include "reference/terms/Range.h"

namespace lockstep {

using enum Prim;

static Range anyOf(Sort sort) {
  return {llvm::minIntN(sort.key()), llvm::maxIntN(sort.key())};
}

/// The bounds of `exact` results, or no bounds if one of them wraps.
static Range spanning(std::initializer_list<__int128> exact, Sort sort) {
  auto [low, high] = std::minmax(exact);
  Range any = anyOf(sort);
  return low < any.low || high > any.high
             ? any
             : Range{static_cast<int64_t>(low), static_cast<int64_t>(high)};
}

Range deriveRange(const Node &node) {
  Sort sort = node.sort;
  if (node.operands.empty() || !hasRange(node.operands.back().sort()) ||
      node.prim == Read || node.prim > Variable)
    return anyOf(sort);
  Range a = rangeOf(node.operands[node.prim == Select]),
        b = rangeOf(node.operands.back());
  __int128 low = a.low, high = a.high;
  bool isDivisible = a.low >= 0 && b.low > 0;
  switch (node.prim) {
  case Variable:
    return {0, std::max<int64_t>(a.high, 1) - 1};
  case Select:
    return {std::min(a.low, b.low), std::max(a.high, b.high)};
  case Add:
    return spanning({low + b.low, high + b.high}, sort);
  case Sub:
    return spanning({low - b.high, high - b.low}, sort);
  case Mul:
    return spanning({low * b.low, low * b.high, high * b.low, high * b.high},
                    sort);
  case SDiv:
  case UDiv:
    return isDivisible ? Range{a.low / b.high, a.high / b.low} : anyOf(sort);
  case SRem:
  case URem:
    return isDivisible ? Range{0, std::min(a.high, b.high - 1)} : anyOf(sort);
  case SMin:
    return {std::min(a.low, b.low), std::min(a.high, b.high)};
  case SMax:
    return {std::max(a.low, b.low), std::max(a.high, b.high)};
  case ZExt:
    if (a.low < 0)
      return spanning({0, (__int128{1} << node.operands[0].sort().key()) - 1},
                      sort);
    [[fallthrough]];
  case SExt:
  case Trunc:
    return spanning({low, high}, sort);
  default:
    return anyOf(sort);
  }
}

std::optional<Term> simplifyByRanges(Prim prim, Term a, Term b) {
  if (!hasRange(a.sort()))
    return std::nullopt;
  Range x = rangeOf(a), y = rangeOf(b);
  bool isBelow = x.high < y.low ||
                 (a.is(Variable) && a.node()->operands == ArrayRef<Term>(b)),
       isNotBelow = x.low >= y.high;
  switch (prim) {
  case Same:
    if (isBelow || x.low > y.high)
      return Term::boolean(false);
    break;
  case ULt:
    if (x.high < 0 && y.low >= 0)
      return Term::boolean(false);
    if (x.low < 0 || y.low < 0)
      break;
    [[fallthrough]];
  case SLt:
    if (isBelow || isNotBelow)
      return Term::boolean(isBelow);
    break;
  case SMin:
  case SMax:
    if (x.high <= y.low || isNotBelow)
      return isNotBelow == (prim == SMax) ? a : b;
    break;
  case SDiv:
  case UDiv:
  case SRem:
  case URem:
    if (x.low >= 0 && isBelow)
      return prim == SDiv || prim == UDiv ? a.like(0) : a;
    break;
  default:
    break;
  }
  return std::nullopt;
}

} // namespace lockstep
