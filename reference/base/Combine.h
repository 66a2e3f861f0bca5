#ifndef LOCKSTEP_REFERENCE_BASE_COMBINE_H
#define LOCKSTEP_REFERENCE_BASE_COMBINE_H

#include "reference/Machine.h"

namespace lockstep {

/// `a` and `b` under the associative and commutative operator `prim`.
inline Scalar combine(Prim prim, const Scalar &a, const Scalar &b) {
  Scalar result = apply(prim, a.value, b.value);
  result.inherit(a);
  result.inherit(b);
  return result;
}

/// `total + a * b`, with the factors first converted to the sort of `total`.
inline Scalar multiplyAdd(Scalar total, const Scalar &a, const Scalar &b,
                          Prim extension = Prim::SExt) {
  Sort sort = total.value.sort();
  auto convert = [&](Term factor) {
    return factor.sort() == sort ? factor
           : sort.isFloat()      ? apply(Prim::FConvert, sort, factor)
                                 : resize(factor, sort, extension);
  };
  total.value = total.value + convert(a.value) * convert(b.value);
  total.inherit(a);
  total.inherit(b);
  return total;
}

} // namespace lockstep

#endif // LOCKSTEP_REFERENCE_BASE_COMBINE_H
