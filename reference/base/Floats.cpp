// The float ops of arith and math.

#include "reference/Meanings.h"
#include "reference/terms/Fold.h"
#include "reference/terms/Functions.h"

#include "mlir/Dialect/Arith/IR/Arith.h"

#include <cmath>

namespace lockstep {

using enum Prim;

static Term compareFloats(Lane &x) {
  Term lt = less(x[0], x[1]), gt = less(x[1], x[0]);
  Term eq = compare(FEq, x[0], x[1]), unordered = isNaN(x[0]) | isNaN(x[1]);
  switch (cast<arith::CmpFOp>(x.op).getPredicate()) {
    using enum arith::CmpFPredicate;
    // clang-format off
  case AlwaysFalse: return Term::boolean(false);
  case OEQ:         return eq;
  case OGT:         return gt;
  case OGE:         return gt | eq;
  case OLT:         return lt;
  case OLE:         return lt | eq;
  case ONE:         return lt | gt;
  case ORD:         return !unordered;
  case UEQ:         return !(lt | gt);
  case UGT:         return !(lt | eq);
  case UGE:         return !lt;
  case ULT:         return !(gt | eq);
  case ULE:         return !gt;
  case UNE:         return !eq;
  case UNO:         return unordered;
  case AlwaysTrue:  return Term::boolean(true);
    // clang-format on
  }
  llvm_unreachable("unknown predicate");
}

/// Given both zeros, maxnumf and minnumf may return either.
template <Prim prim>
static Term eitherZero(Lane &x) {
  Term result = apply(prim, x[0], x[1]);
  if (result.isConstant() && result.toDouble() == 0 && x[0] == -x[1])
    return result.withSlack(result.slack() + ulp(Sort::f32(), 0),
                            /*isLoose=*/true);
  return result;
}

template <Prim prim>
static Term toInteger(Lane &x) {
  int bits = static_cast<int>(x.sort.width()) - (prim == FPToSI);
  // Either power of two is exact, or too large and then infinite.
  Term limit = Term::real(x[0].sort(), std::ldexp(1, bits));
  Term lowest = prim == FPToSI ? -limit : limit.like(0);
  Term whole = apply(FTrunc, x[0]);
  Term fits = less(whole, limit) & !less(whole, lowest) & !isInfinite(x[0]);
  x.poisonIf(!fits);
  return apply(prim, x.sort, x[0]);
}

static Term truncate(Lane &x) {
  auto mode = cast<arith::TruncFOp>(x.op).getRoundingmode();
  if (mode && *mode != arith::RoundingMode::to_nearest_even)
    throw Halt(Halt::Cause::Unsupported, "directed rounding is not supported",
               x.op);
  return apply(FConvert, x.sort, x[0]);
}

/// All NaNs are one value here, so the bits of one are not specified.
static Term bitsOf(Lane &x, Term a) {
  if (!a.sort().isFloat())
    return a;
  x.unspecifiedIf(isNaN(a));
  return apply(ToBits, Sort::integer(a.sort().width()), a);
}

static Term bitcast(Lane &x) {
  if (x[0].sort() == x.sort)
    return x[0];
  Term bits = bitsOf(x, x[0]);
  return x.sort.isFloat() ? apply(FromBits, x.sort, bits) : bits;
}

static Term copySign(Lane &x) {
  Term magnitude = apply(FAbs, x[0]);
  return select(less(bitsOf(x, x[1]), 0), -magnitude, magnitude);
}

static Term isFinite(Term a) { return !(isNaN(a) | isInfinite(a)); }

static Term isNormal(Lane &x) {
  Term smallest =
      Term::of(llvm::APFloat::getSmallestNormalized(x[0].sort().semantics()));
  return isFinite(x[0]) & !less(apply(FAbs, x[0]), smallest);
}

void defineFloats(Meanings &meanings) {
  // clang-format off
  static constexpr std::pair<StringRef, Prim> plain[] = {
      {"arith.addf", FAdd},         {"arith.mulf", FMul},
      {"arith.divf", FDiv},         {"arith.negf", FNeg},
      {"arith.maximumf", FMaximum}, {"arith.minimumf", FMinimum},
      {"arith.sitofp", SIToFP},     {"arith.uitofp", UIToFP},
      {"arith.extf", FConvert},     {"math.fma", FMA},
      {"math.absf", FAbs},          {"math.sqrt", FSqrt},
      {"math.floor", FFloor},       {"math.ceil", FCeil},
      {"math.round", FRound},       {"math.roundeven", FRoundEven},
      {"math.trunc", FTrunc}};
  // clang-format on
  for (auto [name, prim] : plain)
    meanings.definePointwise(name, prim);
  for (const LibraryFunction &function : libraryFunctions())
    if (!function.op.starts_with("complex."))
      meanings.definePointwise(function.op, [&](Lane &x) {
        return callLibrary(function.op, x.values());
      });

  meanings.definePointwise("arith.subf", [](Lane &x) { return x[0] - x[1]; });
  meanings.definePointwise("arith.maxnumf", eitherZero<FMaxNum>);
  meanings.definePointwise("arith.minnumf", eitherZero<FMinNum>);
  meanings.definePointwise("arith.cmpf", compareFloats);
  meanings.definePointwise("arith.fptosi", toInteger<FPToSI>);
  meanings.definePointwise("arith.fptoui", toInteger<FPToUI>);
  meanings.definePointwise("arith.truncf", truncate);
  meanings.definePointwise("arith.bitcast", bitcast);
  meanings.definePointwise("tensor.bitcast", bitcast);
  meanings.definePointwise("math.copysign", copySign);
  meanings.definePointwise("math.isnan", [](Lane &x) { return isNaN(x[0]); });
  meanings.definePointwise("math.isinf",
                           [](Lane &x) { return isInfinite(x[0]); });
  meanings.definePointwise("math.isfinite",
                           [](Lane &x) { return isFinite(x[0]); });
  meanings.definePointwise("math.isnormal", isNormal);
  meanings.definePointwise("math.fpowi", [](Lane &x) {
    // In double precision the exponent keeps its parity.
    Term power = callLibrary("math.powf", {apply(FConvert, Sort::f64(), x[0]),
                                           apply(SIToFP, Sort::f64(), x[1])});
    return apply(FConvert, x.sort, power);
  });
  meanings.definePointwise("math.sincos", [](Lane &x) {
    return callLibrary(x.resultNumber == 0 ? "math.sin" : "math.cos", x[0]);
  });
}

} // namespace lockstep
