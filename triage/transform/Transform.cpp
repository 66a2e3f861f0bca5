// What triage needs to know about programs that come with a transform script.

#include "dialects/linalg/Structured.h"
#include "triage/Traits.h"

namespace lockstep::transform {

std::set<std::string> stepsOf(Operation *root) {
  std::set<std::string> steps;
  root->walk([&](Operation *op) {
    StringRef name = op->getName().getStringRef();
    if (!name.consume_front("transform.structured.") || name == "match")
      return;
    // These differ only in the loops that they put around a tile.
    steps.insert(name.starts_with("tile_reduction") ? "partial reduction"
                 : name.starts_with("tile_") || name == "fuse" ||
                         name == "split"
                     ? "tiling"
                     : name.str());
  });
  return steps;
}

static bool wrapsOrDivides(AffineMap map) {
  bool found = false;
  for (AffineExpr index : map.getResults())
    index.walk([&](AffineExpr part) {
      found |= isa<mlir::AffineBinaryOpExpr>(part) &&
               part.getKind() != mlir::AffineExprKind::Add &&
               part.getKind() != mlir::AffineExprKind::Mul;
    });
  return found;
}

/// What `op` is, and how much it says about a program that cannot do without
/// it. What the reducer can take away says more than what it cannot.
static std::pair<int, std::string> describe(Operation *op) {
  StringRef name = op->getName().getStringRef();
  auto structured = dyn_cast<linalg::StructuredOp>(op);
  if (!structured) {
    if (isa<linalg::LinalgDialect>(op->getDialect()) &&
        !op->hasTrait<mlir::OpTrait::IsTerminator>())
      return {9, name.str()};
    if (name.starts_with("arith.") && !mlir::isSpeculatable(op))
      return {6, "a division"};
    if (llvm::any_of(op->getResultTypes(), linalg::isStorage))
      return {7, "a producer"};
    return {};
  }
  if (llvm::any_of(op->getUsers(), llvm::IsaPred<linalg::StructuredOp>))
    return {7, "a producer"};
  SmallVector<AffineMap> maps = structured.getMaps();
  if (llvm::any_of(maps, wrapsOrDivides))
    return {5, "an index that wraps or divides"};
  if (!llvm::all_of(maps,
                    [](AffineMap map) { return map.isProjectedPermutation(); }))
    return {4, "a computed index"};
  return linalg::isAllParallel(structured) ? std::pair(1, "a pointwise op")
                                           : std::pair(2, "a reduction");
}

Traits traitsOf(Operation *root) {
  if (stepsOf(root).empty())
    return {};
  std::pair<int, std::string> best;
  root->walk([&](Operation *op) {
    if (op->isRegistered())
      best = std::max(best, describe(op));
  });
  return {"~" + best.second};
}

} // namespace lockstep::transform
