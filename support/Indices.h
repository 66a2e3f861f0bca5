// Shapes and row-major positions, for sizes that are known numbers.

#ifndef LOCKSTEP_SUPPORT_INDICES_H
#define LOCKSTEP_SUPPORT_INDICES_H

#include "support/LLVM.h"

namespace lockstep {

/// The extents of a box, or a position in one.
using Ints = SmallVector<int64_t, 6>;

/// The number of positions in `shape`. Saturates instead of overflowing.
int64_t volume(ArrayRef<int64_t> shape);

/// The rank of `position` in row-major order: [1, 2] in 3x4 is 6.
int64_t linearize(ArrayRef<int64_t> position, ArrayRef<int64_t> shape);

/// The inverse of `linearize`.
Ints delinearize(int64_t linear, ArrayRef<int64_t> shape);

/// Visits every position of `shape` in row-major order.
void forEachPosition(ArrayRef<int64_t> shape,
                     function_ref<void(ArrayRef<int64_t>)> visit);

/// "1, 2, 3", or with another separator "1x2x3".
std::string joinInts(ArrayRef<int64_t> values, StringRef separator = ", ");

} // namespace lockstep

#endif // LOCKSTEP_SUPPORT_INDICES_H
