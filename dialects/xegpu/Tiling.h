// From a layout to the tiles of a subgroup. This is the passes' arithmetic,
// which the reference may not use.

#ifndef LOCKSTEP_DIALECTS_XEGPU_TILING_H
#define LOCKSTEP_DIALECTS_XEGPU_TILING_H

#include "dialects/xegpu/Layouts.h"

namespace lockstep::xegpu {

/// A position that depends on the subgroup id, which is dimension 0.
using Origin = SmallVector<AffineExpr, 4>;

int64_t evaluate(AffineExpr expr, int64_t id);
Ints evaluate(const Origin &origin, int64_t id);

/// The coordinates of subgroup `id` in the dimensions that `layout` keeps.
Origin splitId(Layout layout, AffineExpr id);

/// The tiles that every subgroup holds of a vector.
///
/// With sg_layout = [2], sg_data = [4], a vector<16> has tiles of shape [4] at
/// `id mod 2 * 4` and at `id mod 2 * 4 + 8`.
struct Tiling {
  /// One tile that is everything.
  static Tiling whole(ArrayRef<int64_t> shape, MLIRContext *context);
  /// `layout` has subgroups and fits `shape`. `range` may be null.
  static Tiling of(Layout layout, ArrayRef<int64_t> shape, RangeAttr range);

  bool operator==(const Tiling &) const = default;

  Ints tileShape;
  SmallVector<Origin, 1> origins;
};

} // namespace lockstep::xegpu

#endif // LOCKSTEP_DIALECTS_XEGPU_TILING_H
