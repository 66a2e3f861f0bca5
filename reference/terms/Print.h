#ifndef LOCKSTEP_REFERENCE_TERMS_PRINT_H
#define LOCKSTEP_REFERENCE_TERMS_PRINT_H

#include "reference/terms/Term.h"

namespace lockstep {

/// A constant, as a literal that MLIR reads back exactly. That makes NaN and
/// the infinities hexadecimal.
std::string toLiteral(Term constant);

/// A term for people: `x[0,0] * y[1] + 2`, `nan`. What lies beyond about
/// `budget` operators is left out as `...`.
std::string toString(Term term, unsigned budget = 16);

} // namespace lockstep

#endif // LOCKSTEP_REFERENCE_TERMS_PRINT_H
