// Where a program states its layouts, and which of them make sense.

#ifndef LOCKSTEP_DIALECTS_XEGPU_LAYOUTS_H
#define LOCKSTEP_DIALECTS_XEGPU_LAYOUTS_H

#include "dialects/xegpu/XeGPU.h"

namespace lockstep::xegpu {

/// The layout that the maker of `value` gives it: in a descriptor's type, in an
/// attribute of an xegpu op, or as `layout_result_N`. Null if there is none.
Layout statedLayout(Value value);

/// The layout of the elements that a memory op moves. A descriptor's type
/// decides it, whatever the op says. Null if there is none.
Layout accessLayout(Operation *op);

/// Visits each layout in `op`'s attributes and in the types of its results.
void forEachLayout(Operation *op, function_ref<void(Layout)> visit);

inline bool hasSubgroups(Layout layout) {
  return layout && layout.hasSubgroups();
}

/// Why `layout` cannot spread a vector of `shape`, if it cannot. A dimension of
/// size 1 is never cut, whatever the layout says.
std::optional<std::string> findMisfit(Layout layout, ArrayRef<int64_t> shape);

/// The `sg_id_range` of `op`, if it has one.
RangeAttr ownRange(Operation *op);
/// That of the nearest op around `op` that has one.
RangeAttr enclosingRange(Operation *op);

/// How many subgroups the layouts and ranges of `kernel` speak of. 0 if it has
/// no layout with subgroups.
int64_t countSubgroups(Operation *kernel);

/// The ops of `function` that use, however indirectly, gpu.subgroup_id.
DenseSet<Operation *> usersOfSubgroupId(Operation *function);

} // namespace lockstep::xegpu

#endif // LOCKSTEP_DIALECTS_XEGPU_LAYOUTS_H
