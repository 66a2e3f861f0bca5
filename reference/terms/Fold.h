// The concrete domain: what each operator gives on constants.

#ifndef LOCKSTEP_REFERENCE_TERMS_FOLD_H
#define LOCKSTEP_REFERENCE_TERMS_FOLD_H

#include "reference/terms/Term.h"

namespace lockstep {

/// For an operator whose operands and result are all integers.
Term foldIntegers(Prim prim, Sort sort, ArrayRef<Term> operands);

/// For an operator with a float among its operands or as its result.
Term foldFloats(Prim prim, Sort sort, ArrayRef<Term> operands, unsigned tag);

/// The distance from `value` to the next number of the float sort `sort`, or a
/// little more.
double ulp(Sort sort, double value);

} // namespace lockstep

#endif // LOCKSTEP_REFERENCE_TERMS_FOLD_H
