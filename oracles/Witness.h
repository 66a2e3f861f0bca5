// Making an input on which two functions differ fit to be read.

#ifndef LOCKSTEP_ORACLES_WITNESS_H
#define LOCKSTEP_ORACLES_WITNESS_H

#include "oracles/Refinement.h"
#include "oracles/Result.h"

namespace lockstep {

/// A trial with the same kind of difference, and as many elements 0 or 1 as
/// could be found. The result has been run.
Trial shrink(Pair &pair, Trial witness);

/// Adds the lines that show `witness`: where, input, expected and actual.
void explain(Pair &pair, const Trial &witness, Result &result);

/// "changed result 0 of @f", "added undefined behaviour to @f".
std::string summarize(Pair &pair, const Difference &difference);

/// "arith.divsi divides by zero".
std::string describe(const Halt &halt);

} // namespace lockstep

#endif // LOCKSTEP_ORACLES_WITNESS_H
