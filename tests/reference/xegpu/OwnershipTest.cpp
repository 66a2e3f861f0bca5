// The pass's offsets against the reference's owners, which share no code.

#include "reference/xegpu/Ownership.h"
#include "dialects/xegpu/Tiling.h"
#include "tests/Harness.h"

#include "mlir/AsmParser/AsmParser.h"

namespace lockstep::xegpu {
namespace {

Layout parseLayout(const std::string &text) {
  return cast<Layout>(
      mlir::parseAttribute(text, checkerFor("own").context.get()));
}

/// A layout that fits its shape, perhaps with slices, in a range.
struct Sample {
  Sample() {
    Ints counts, tiles, order;
    for (int64_t d : llvm::seq(draw(1, 3))) {
      counts.push_back(draw(1, d < 2 ? 4 : 2));
      tiles.push_back(draw(1, 3));
      int64_t numTiles =
          draw(0, 1) ? counts[d] * draw(1, 3) : std::gcd(counts[d], draw(1, 4));
      shape.push_back(tiles[d] * numTiles);
      order.insert(order.begin() + draw(0, d), d);
    }
    std::string spelled =
        text("#xegpu.layout<sg_layout = [{0}], sg_data = [{1}], order = [{2}]>",
             joinInts(counts), joinInts(tiles), joinInts(order));
    while (shape.size() > 1 && draw(0, 2) == 0) {
      int64_t hidden = draw(0, std::ssize(shape) - 1);
      spelled = text("#xegpu.slice<{0}, dims = [{1}]>", spelled, hidden);
      shape.erase(shape.begin() + hidden);
    }
    layout = parseLayout(spelled);
    mlir::Builder builder(layout.getContext());
    int64_t first = draw(0, 3);
    range =
        RangeAttr::get(layout.getContext(), builder.getI64IntegerAttr(first),
                       builder.getI64IntegerAttr(first + volume(counts)));
  }

  Ints shape;
  Layout layout;
  RangeAttr range;
};

PROPERTY(Layouts, TheTilesOfAllSubgroupsCoverTheShapeEvenlyAndAsItsOwnersSay) {
  Sample sample;
  RC_ASSERT(!findMisfit(sample.layout, sample.shape));
  Subgroups all = subgroupsOf(sample.range, 0);
  Tiling tiling = Tiling::of(sample.layout, sample.shape, sample.range);
  std::vector<Subgroups> holders(volume(sample.shape));
  for (int64_t id : idsOf(all))
    for (const Origin &origin : tiling.origins)
      forEachPosition(tiling.tileShape, [&](ArrayRef<int64_t> within) {
        Ints position = evaluate(origin, id);
        for (auto [index, more, size] :
             llvm::zip(position, within, sample.shape))
          RC_ASSERT((index += more) < size);
        Subgroups &found = holders[linearize(position, sample.shape)];
        RC_ASSERT_FALSE(found >> id & 1);
        found |= Subgroups{1} << id;
      });

  Ownership ownership(sample.layout, sample.shape, all);
  RC_ASSERT(holders[0] != 0U);
  forEachPosition(sample.shape, [&](ArrayRef<int64_t> position) {
    Subgroups found = holders[linearize(position, sample.shape)];
    RC_ASSERT(found == ownership.ownersOf(position));
    RC_ASSERT(std::popcount(found) == std::popcount(holders[0]));
  });
}

TEST(Layouts, CountHiddenSubgroupsAndDropALevel) {
  Layout slice =
      parseLayout("#xegpu.slice<#xegpu.layout<sg_layout = [2, 3], inst_data = "
                  "[1, 1], order = [0, 1]>, dims = [0]>");
  EXPECT_EQ(slice.getNumSubgroups(), 6);
  EXPECT_EQ(
      evaluate(splitId(slice, mlir::getAffineDimExpr(0, slice.getContext())),
               5),
      Ints{2});
  EXPECT_EQ(text("{0}", slice.dropSubgroups()),
            "#xegpu.slice<#xegpu.layout<inst_data = [1, 1]>, dims = [0]>");
  EXPECT_FALSE(parseLayout("#xegpu.layout<sg_layout = [2]>").dropSubgroups());
}

} // namespace
} // namespace lockstep::xegpu
