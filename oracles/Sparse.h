// Inputs that are zero nearly everywhere. They are easy to read, and a long
// reduction over them skips to the few points that matter.

#ifndef LOCKSTEP_ORACLES_SPARSE_H
#define LOCKSTEP_ORACLES_SPARSE_H

#include "oracles/Subject.h"

#include <map>

namespace lockstep {

/// The elements of a tensor that are not zero, by row-major number.
using Sparse = std::map<int64_t, Scalar>;

/// At a position with counters, it is 0 if it is so in all of their ranges.
Tensor toTensor(Sparse elements, IndexRef shape, Type elementType);

/// `input` with only its elements on a coarse lattice left. Dimensions of one
/// size have the same lattice, so that products meet. It includes
/// `coordinates`.
Input thinned(Input input, ArrayRef<int64_t> coordinates);

} // namespace lockstep

#endif // LOCKSTEP_ORACLES_SPARSE_H
