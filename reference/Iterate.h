// How a meaning goes through many points. It says what happens at one, and the
// kind of run decides whether they are all visited.

#ifndef LOCKSTEP_REFERENCE_ITERATE_H
#define LOCKSTEP_REFERENCE_ITERATE_H

#include "reference/Interpreter.h"

namespace lockstep {

/// Gives the next state from the last one. `position` is the only way in which
/// it may depend on the element that is being computed.
using Iteration = function_ref<Data(IndexRef position, IndexRef point,
                                    ArrayRef<Datum> state)>;

/// For the element at `position` of `shape`, takes the scalars `state` through
/// the total `iteration` at each point of `extents`, in row-major order.
Data iterate(Machine &machine, IndexRef shape, IndexRef position,
             IndexRef extents, Data state, Iteration iteration);

/// A point that stands for all points of `extents`.
Index anyPoint(IndexRef extents);
Term isEmpty(IndexRef extents);

/// Whether `region` only computes scalars, though that may be undefined.
bool isCalculation(Region &region);

/// In a run at any size, records the undefined behaviour that `rule` has
/// anywhere in `extents`.
void checkEverywhere(Machine &machine, IndexRef extents,
                     function_ref<void(IndexRef)> rule);
/// `rule`, with no word on undefined behaviour, which has been recorded.
Tensor::Rule unchecked(Machine &machine, Tensor::Rule rule);

/// As `Step::yield`, for a rule that has no effects even if it is not total.
void yieldCalculated(Step &step, IndexRef shape, Tensor::Rule rule,
                     bool isTotal);

} // namespace lockstep

#endif // LOCKSTEP_REFERENCE_ITERATE_H
