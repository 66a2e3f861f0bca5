// Changing a few elements of a large tensor, as each trip of a tiled loop does.

#ifndef LOCKSTEP_REFERENCE_PATCH_H
#define LOCKSTEP_REFERENCE_PATCH_H

#include "reference/Machine.h"

namespace lockstep {

/// Whether `part` is worth patching into `whole`, rather than making all anew.
bool isPatch(const Machine &machine, IndexRef part, IndexRef whole);

/// `whole`, with each element of `part` at the constant position that `placeOf`
/// gives. This takes time for `part` alone, and so does reading an element,
/// however many patches came before.
Tensor patch(Machine &machine, const Tensor &whole, const Tensor &part,
             function_ref<Index(IndexRef)> placeOf);

} // namespace lockstep

#endif // LOCKSTEP_REFERENCE_PATCH_H
