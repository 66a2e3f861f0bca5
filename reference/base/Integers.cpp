// The integer ops of arith, index and math. An index has 64 bits.

#include "reference/Meanings.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Index/IR/IndexOps.h"

namespace lockstep {

using enum Prim;

//===----------------------------------------------------------------------===//
// Arithmetic
//===----------------------------------------------------------------------===//

/// The extensions under which the op's flags promise an exact result.
static SmallVector<Prim, 2> promises(Operation *op) {
  SmallVector<Prim, 2> extensions;
  if (auto flags = dyn_cast<arith::ArithIntegerOverflowFlagsInterface>(op)) {
    if (flags.hasNoSignedWrap())
      extensions.push_back(SExt);
    if (flags.hasNoUnsignedWrap())
      extensions.push_back(ZExt);
  }
  return extensions;
}

/// The op on operands of twice the width, where it cannot overflow.
static Term widely(Prim prim, Prim extension, Lane &x) {
  Sort wide = Sort::integer(2 * x[0].sort().width());
  if (x[0].sort().width() > Sort::maxWidth / 2)
    throw Halt(Halt::Cause::Limit, "an integer is too wide", x.op);
  return apply(prim, resize(x[0], wide, extension),
               resize(x[1], wide, extension));
}

template <Prim prim>
static Term wrapping(Lane &x) {
  Term result = apply(prim, x[0], x[1]);
  for (Prim extension : promises(x.op)) {
    Term exact = widely(prim, extension, x);
    x.poisonIf(!same(exact, resize(result, exact.sort(), extension)));
  }
  return result;
}

/// The low half of the exact result, then the high half.
template <Prim prim, Prim extension>
static Term extended(Lane &x) {
  Term exact = widely(prim, extension, x);
  int64_t shift = x.resultNumber == 0 ? 0 : x[0].sort().width();
  return apply(Trunc, x.sort, apply(LShr, exact, exact.like(shift)));
}

static bool isExact(Lane &x) { return x.op->hasAttr("isExact"); }

static void requireDivisible(Lane &x, bool isSigned) {
  const Scalar &divisor = x.operands[1];
  x.require(!divisor.isUnreliable(),
            "divides by poison or by unspecified contents");
  x.require(!same(x[1], 0), "divides by zero");
  Term smallest = Term::of(APInt::getSignedMinValue(x.sort.width()));
  if (isSigned)
    x.require(!(same(x[1], -1) & (same(x[0], smallest) | x.operands[0].poison)),
              "divides the smallest integer by -1");
}

template <Prim prim>
static Term divide(Lane &x) {
  requireDivisible(x, prim == SDiv || prim == SRem);
  if (isExact(x))
    x.poisonIf(!same(apply(prim == SDiv ? SRem : URem, x[0], x[1]), 0));
  return apply(prim, x[0], x[1]);
}

template <Term (*quotient)(Term, Term)>
static Term divideAndRound(Lane &x) {
  requireDivisible(x, /*isSigned=*/true);
  return quotient(x[0], x[1]);
}

static Term ceilDivideUnsigned(Lane &x) {
  Term quotient = divide<UDiv>(x);
  return select(same(apply(URem, x[0], x[1]), 0), quotient,
                quotient + quotient.like(1));
}

template <Prim prim>
static Term shift(Lane &x) {
  Term result = apply(prim, x[0], x[1]);
  auto poisonUnlessUndoneBy = [&](Prim back) {
    x.poisonIf(!same(apply(back, result, x[1]), x[0]));
  };
  x.poisonIf(!below(x[1], x[1].like(x.sort.width())));
  for (Prim extension : promises(x.op))
    poisonUnlessUndoneBy(extension == SExt ? AShr : LShr);
  if (isExact(x))
    poisonUnlessUndoneBy(Shl);
  return result;
}

static Term bit(Term a, unsigned position) {
  return resize(apply(LShr, a, a.like(position)), Sort::boolean(), ZExt);
}

static Term integerPower(Lane &x) {
  Term base = x[0], exponent = x[1], one = base.like(1), power = one;
  x.require(!(same(base, 0) & less(exponent, 0)), "divides by zero");
  for (unsigned position : llvm::reverse(llvm::seq(x.sort.width())))
    power = power * power * select(bit(exponent, position), base, one);
  Term isUnit = same(base, 1) | same(base, -1);
  return select(less(exponent, 0) & !isUnit, base.like(0), power);
}

template <bool fromTop>
static Term countZeros(Lane &x) {
  unsigned width = x.sort.width();
  Term count = x[0].like(width);
  for (unsigned zeros : llvm::reverse(llvm::seq(width)))
    count = select(bit(x[0], fromTop ? width - 1 - zeros : zeros),
                   x[0].like(zeros), count);
  return count;
}

static Term countOnes(Lane &x) {
  Term count = x[0].like(0);
  for (unsigned position : llvm::seq(x.sort.width()))
    count = count + resize(bit(x[0], position), x.sort, ZExt);
  return count;
}

//===----------------------------------------------------------------------===//
// Comparisons and casts
//===----------------------------------------------------------------------===//

/// Both dialects name their predicates eq, ne, slt, uge and so on.
static Term compareIntegers(StringRef predicate, Term a, Term b) {
  if (predicate.size() == 2)
    return predicate == "eq" ? same(a, b) : !same(a, b);
  Prim order = predicate[0] == 's' ? SLt : ULt;
  if (predicate[1] == 'g')
    std::swap(a, b);
  return predicate[2] == 't' ? compare(order, a, b) : !compare(order, b, a);
}

template <Prim extension>
static Term convert(Lane &x) {
  Term result = resize(x[0], x.sort, extension);
  for (Prim back : promises(x.op))
    x.poisonIf(!same(resize(result, x[0].sort(), back), x[0]));
  return result;
}

/// The operand that is not chosen may be poison at no cost.
static Scalar choose(Lane &x) {
  x.poison = x.operands[0].poison;
  x.unspecified = x.operands[0].unspecified;
  return select(x[0], x.operands[1], x.operands[2]);
}

void defineIntegers(Meanings &meanings) {
  struct Row {
    StringRef arith, index;
    Term (*rule)(Lane &);
    Meanings::Totality totality = Meanings::Total;
  };
  constexpr auto partial = Meanings::MayBeUndefined;
  // clang-format off
  static constexpr Row rows[] = {
      {"arith.addi",         "index.add",       wrapping<Add>},
      {"arith.subi",         "index.sub",       wrapping<Sub>},
      {"arith.muli",         "index.mul",       wrapping<Mul>},
      {"arith.andi",         "index.and",       wrapping<And>},
      {"arith.ori",          "index.or",        wrapping<Or>},
      {"arith.xori",         "index.xor",       wrapping<Xor>},
      {"arith.maxsi",        "index.maxs",      wrapping<SMax>},
      {"arith.maxui",        "index.maxu",      wrapping<UMax>},
      {"arith.minsi",        "index.mins",      wrapping<SMin>},
      {"arith.minui",        "index.minu",      wrapping<UMin>},
      {"arith.shli",         "index.shl",       shift<Shl>},
      {"arith.shrsi",        "index.shrs",      shift<AShr>},
      {"arith.shrui",        "index.shru",      shift<LShr>},
      {"arith.index_cast",   "index.casts",     convert<SExt>},
      {"arith.index_castui", "index.castu",     convert<ZExt>},
      {"arith.divsi",        "index.divs",      divide<SDiv>, partial},
      {"arith.divui",        "index.divu",      divide<UDiv>, partial},
      {"arith.remsi",        "index.rems",      divide<SRem>, partial},
      {"arith.remui",        "index.remu",      divide<URem>, partial},
      {"arith.ceildivsi",    "index.ceildivs",  divideAndRound<ceilDivide>, partial},
      {"arith.floordivsi",   "index.floordivs", divideAndRound<floorDivide>, partial},
      {"arith.ceildivui",    "index.ceildivu",  ceilDivideUnsigned, partial},
  };
  // clang-format on
  for (const Row &row : rows)
    for (StringRef name : {row.arith, row.index})
      meanings.definePointwise(name, row.rule, row.totality);

  meanings.definePointwise("arith.extsi", convert<SExt>);
  meanings.definePointwise("arith.extui", convert<ZExt>);
  meanings.definePointwise("arith.trunci", convert<Trunc>);
  meanings.definePointwise("arith.addui_extended", extended<Add, ZExt>);
  meanings.definePointwise("arith.mulsi_extended", extended<Mul, SExt>);
  meanings.definePointwise("arith.mului_extended", extended<Mul, ZExt>);
  meanings.definePointwise("arith.cmpi", [](Lane &x) {
    return compareIntegers(
        stringifyEnum(cast<arith::CmpIOp>(x.op).getPredicate()), x[0], x[1]);
  });
  meanings.definePointwise("index.cmp", [](Lane &x) {
    return compareIntegers(
        stringifyEnum(cast<mlir::index::CmpOp>(x.op).getPred()), x[0], x[1]);
  });
  meanings.definePointwise("index.sizeof",
                           [](Lane &x) { return Term::index(x.sort.width()); });
  meanings.definePointwise("math.absi",
                           [](Lane &x) { return apply(SMax, x[0], -x[0]); });
  meanings.definePointwise("math.ctlz", countZeros<true>);
  meanings.definePointwise("math.cttz", countZeros<false>);
  meanings.definePointwise("math.ctpop", countOnes);
  meanings.definePointwise("math.ipowi", integerPower, partial);
  for (StringRef name :
       {"arith.constant", "index.constant", "index.bool.constant"})
    meanings.defineConstant(name);
  meanings.definePointwise("arith.select", choose);
}

} // namespace lockstep
