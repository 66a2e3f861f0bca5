#ifndef LOCKSTEP_REFERENCE_BASE_LOOPS_H
#define LOCKSTEP_REFERENCE_BASE_LOOPS_H

#include "reference/Interpreter.h"

namespace lockstep {

/// Runs the op's region for lower, lower + stride, ... below `upper`. It takes
/// that number and `carried`, and gives the next `carried`.
Data runLoop(Step &step, Term lower, Term upper, Term stride, Data carried,
             Prim order = Prim::SLt);

} // namespace lockstep

#endif // LOCKSTEP_REFERENCE_BASE_LOOPS_H
