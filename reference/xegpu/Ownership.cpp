#include "reference/xegpu/Ownership.h"

#include "reference/Halt.h"

namespace lockstep::xegpu {

static constexpr int64_t maxElements = 1 << 22;

Subgroups subgroupsBetween(int64_t first, int64_t end) {
  auto below = [](int64_t id) {
    return llvm::maskTrailingOnes<Subgroups>(
        std::clamp<int64_t>(id, 0, maxSubgroups));
  };
  return below(end) & ~below(first);
}

Subgroups subgroupsOf(RangeAttr range, int64_t count) {
  return range ? subgroupsBetween(range.getStart().getInt(),
                                  range.getEnd().getInt())
               : subgroupsBetween(0, count);
}

Ints idsOf(Subgroups subgroups) {
  Ints ids;
  for (; subgroups; subgroups &= subgroups - 1)
    ids.push_back(std::countr_zero(subgroups));
  return ids;
}

std::string nameOf(Subgroups subgroups) {
  return text("subgroup{0} {1}", std::has_single_bit(subgroups) ? "" : "s",
              joinInts(idsOf(subgroups)));
}

/// The coordinates of subgroup `id` in all dimensions of the root.
static Ints coordinatesOf(LayoutAttr root, int64_t id) {
  ArrayRef<int> counts = root.getSgLayout();
  Ints fastestFirst(llvm::reverse(root.getRootDims())), found(counts.size());
  if (root.getOrder())
    fastestFirst = Ints(root.getOrder().asArrayRef());
  for (int64_t d : fastestFirst) {
    found[d] = id % counts[d];
    id /= counts[d];
  }
  return found;
}

Ownership::Ownership(Layout layout, ArrayRef<int64_t> shape, Subgroups among)
    : among(among) {
  if (volume(shape) > maxElements)
    throw Halt(Halt::Cause::Limit,
               text("a layout is for more than {0} elements", maxElements));
  LayoutAttr root = layout.getRoot();
  Ints dims = layout.getRootDims();
  for (auto [size, d] : llvm::zip(shape, dims)) {
    tileShape.push_back(size == 1          ? 1
                        : root.getSgData() ? root.getSgData()[d]
                                           : size / root.getSgLayout()[d]);
    ofTile.emplace_back(size / tileShape.back());
  }
  for (int64_t id : idsOf(among)) {
    Ints coordinates = coordinatesOf(root, id - std::countr_zero(among));
    for (auto [d, holders] : llvm::zip(dims, ofTile)) {
      int64_t turns =
          std::min<int64_t>(root.getSgLayout()[d], std::ssize(holders));
      for (int64_t tile : llvm::seq(std::ssize(holders)))
        if (tile % turns == coordinates[d] % turns)
          holders[tile] |= Subgroups{1} << id;
    }
  }
}

} // namespace lockstep::xegpu
