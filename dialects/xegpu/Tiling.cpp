#include "dialects/xegpu/Tiling.h"

namespace lockstep::xegpu {

int64_t evaluate(AffineExpr expr, int64_t id) {
  AffineExpr value =
      expr.replaceDims(mlir::getAffineConstantExpr(id, expr.getContext()));
  return cast<mlir::AffineConstantExpr>(value).getValue();
}

Ints evaluate(const Origin &origin, int64_t id) {
  return Ints(llvm::map_range(
      origin, [&](AffineExpr expr) { return evaluate(expr, id); }));
}

Origin splitId(Layout layout, AffineExpr id) {
  LayoutAttr root = layout.getRoot();
  ArrayRef<int> counts = root.getSgLayout();
  Origin coordinates(counts.size());
  int64_t stride = 1;
  for (size_t i : llvm::seq(counts.size())) {
    size_t d = root.getOrder() ? root.getOrder()[i] : counts.size() - 1 - i;
    coordinates[d] = id.floorDiv(stride) % counts[d];
    stride *= counts[d];
  }
  return Origin(llvm::map_range(layout.getRootDims(),
                                [&](int64_t d) { return coordinates[d]; }));
}

Tiling Tiling::whole(ArrayRef<int64_t> shape, MLIRContext *context) {
  return {Ints(shape),
          {Origin(shape.size(), mlir::getAffineConstantExpr(0, context))}};
}

Tiling Tiling::of(Layout layout, ArrayRef<int64_t> shape, RangeAttr range) {
  Origin first =
      splitId(layout, mlir::getAffineDimExpr(0, layout.getContext()) -
                          (range ? range.getStart().getInt() : 0));
  Ints counts = layout.project(layout.getRoot().getSgLayout()),
       stated = layout.project(layout.getRoot().getSgData()), rounds;
  Tiling tiling;
  for (auto [d, size] : llvm::enumerate(shape)) {
    int64_t tile = size == 1        ? 1
                   : stated.empty() ? size / counts[d]
                                    : stated[d];
    int64_t numTiles = size / tile;
    if (numTiles < counts[d])
      first[d] = first[d] % numTiles;
    tiling.tileShape.push_back(tile);
    rounds.push_back(llvm::divideCeilSigned(numTiles, counts[d]));
  }
  forEachPosition(rounds, [&](ArrayRef<int64_t> round) {
    Origin &origin = tiling.origins.emplace_back();
    for (auto [d, tile] : llvm::enumerate(tiling.tileShape))
      origin.push_back(first[d] * tile + round[d] * counts[d] * tile);
  });
  return tiling;
}

} // namespace lockstep::xegpu
