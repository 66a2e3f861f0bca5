// Which subgroups hold an element: the plain definition. The pass has
// arithmetic of its own, which this does not share.

#ifndef LOCKSTEP_REFERENCE_XEGPU_OWNERSHIP_H
#define LOCKSTEP_REFERENCE_XEGPU_OWNERSHIP_H

#include "dialects/xegpu/Layouts.h"

namespace lockstep::xegpu {

/// A set of subgroups, with a bit for each id.
using Subgroups = uint64_t;
constexpr int64_t maxSubgroups = 64;

/// The ids from `first` up to `end`, without `end`.
Subgroups subgroupsBetween(int64_t first, int64_t end);
/// Those of `range`, or if it is null all `count` that run.
Subgroups subgroupsOf(RangeAttr range, int64_t count);
Ints idsOf(Subgroups subgroups);
/// "subgroup 3", "subgroups 0, 2".
std::string nameOf(Subgroups subgroups);

/// Tiles are dealt to coordinates in turn. Where there are fewer tiles than
/// coordinates, the coordinates are dealt to the tiles.
class Ownership {
public:
  /// `layout` has subgroups and fits `shape`. `among` are the subgroups that
  /// run, of which the lowest counts as the layout's first.
  Ownership(Layout layout, ArrayRef<int64_t> shape, Subgroups among);

  Subgroups ownersOf(ArrayRef<int64_t> position) const {
    Subgroups owners = among;
    for (auto [index, tile, holders] : llvm::zip(position, tileShape, ofTile))
      owners &= holders[index / tile];
    return owners;
  }

  Ints tileShape;

private:
  Subgroups among;
  /// For each dimension, and each tile along it, who has a fitting coordinate.
  SmallVector<SmallVector<Subgroups>, 3> ofTile;
};

} // namespace lockstep::xegpu

#endif // LOCKSTEP_REFERENCE_XEGPU_OWNERSHIP_H
