// The grid, and the ops that ask about it.

#include "dialects/shard/Shard.h"

namespace lockstep::shard {

GridOp gridOf(GridUser user) {
  return mlir::SymbolTable::lookupNearestSymbolFrom<GridOp>(user,
                                                            user.getGridAttr());
}

Axes axesOrAll(AxesRef axes, GridOp grid) {
  return axes.empty() ? llvm::to_vector<4>(llvm::seq(
                            static_cast<int16_t>(grid.getShape().size())))
                      : Axes(axes);
}

int64_t groupSize(GridOp grid, AxesRef axes) {
  Ints sizes(llvm::map_range(
      axes, [&](int16_t axis) { return grid.getShape()[axis]; }));
  return ShapedType::isDynamicShape(sizes) ? ShapedType::kDynamic
                                           : volume(sizes);
}

bool isPerDevice(Operation *op) {
  return isa<Collective, UpdateHaloOp, ProcessMultiIndexOp,
             ProcessLinearIndexOp>(op);
}

LogicalResult verifyAxes(GridUser user, AxesRef axes) {
  GridOp grid = gridOf(user);
  if (!grid)
    return user.emitOpError("names ")
           << user.getGridAttr() << ", which is not a grid";
  for (int16_t axis : axes) {
    if (axis < 0 || axis >= std::ssize(grid.getShape()))
      return user.emitOpError("lists axis ")
             << axis << " of a grid of rank " << grid.getShape().size();
    if (llvm::count(axes, axis) > 1)
      return user.emitOpError("lists axis ") << axis << " twice";
  }
  return success();
}

LogicalResult GridOp::verify() {
  if (getShape().empty() || llvm::any_of(getShape(), [](int64_t size) {
        return ShapedType::isStatic(size) && size < 1;
      }))
    return emitOpError(
        "needs at least one axis, and at least one device on each");
  return success();
}

static LogicalResult verifyAxisQuery(GridUser op, AxesRef axes) {
  if (failed(verifyAxes(op, axes)))
    return failure();
  if (op->getNumResults() != axesOrAll(axes, gridOf(op)).size())
    return op.emitOpError("expects one result for each axis");
  return success();
}

LogicalResult GridShapeOp::verifySymbolUses(mlir::SymbolTableCollection &) {
  return verifyAxisQuery(*this, getAxes());
}

LogicalResult
ProcessMultiIndexOp::verifySymbolUses(mlir::SymbolTableCollection &) {
  return verifyAxisQuery(*this, getAxes());
}

LogicalResult
ProcessLinearIndexOp::verifySymbolUses(mlir::SymbolTableCollection &) {
  return verifyAxes(*this, {});
}

LogicalResult NeighborsOp::verifySymbolUses(mlir::SymbolTableCollection &) {
  if (failed(verifyAxes(*this, getSplitAxes())))
    return failure();
  if (getDevice().size() != gridOf(*this).getShape().size())
    return emitOpError("expects one coordinate for each axis of the grid");
  return success();
}

} // namespace lockstep::shard
