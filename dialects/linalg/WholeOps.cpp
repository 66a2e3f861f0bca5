#include "dialects/linalg/WholeOps.h"

#include "support/Indices.h"

#include "mlir/Dialect/Utils/IndexingUtils.h"
#include "mlir/Interfaces/ViewLikeInterface.h"

// The generated parsers and printers call these by their bare names.
using mlir::parseDynamicIndexList;
using mlir::printDynamicIndexList;

#define GET_OP_CLASSES
#include "dialects/linalg/WholeOps.op.cpp.inc"

namespace lockstep::linalg {

template <typename Op>
static LogicalResult verifyRelayout(Op op, ShapedType plain, ShapedType packed,
                                    bool mayPad) {
  ArrayRef<int64_t> dims = op.getInnerDimsPos(),
                    tiles = op.getStaticInnerTiles(),
                    order = op.getOuterDimsPerm();
  if (dims.size() != tiles.size() || llvm::count(tiles, ShapedType::kDynamic) !=
                                         std::ssize(op.getInnerTiles()))
    return op.emitOpError("needs one tile size for each of inner_dims_pos");
  if (!order.empty() && (std::ssize(order) != plain.getRank() ||
                         !mlir::isPermutationVector(order)))
    return op.emitOpError("needs outer_dims_perm to be a permutation");

  Ints shape(plain.getShape());
  for (auto [d, tile] : llvm::zip(dims, tiles)) {
    if (d < 0 || d >= plain.getRank() || llvm::count(dims, d) > 1)
      return op.emitOpError("cannot tile dimension ") << d;
    if (ShapedType::isStatic(tile) && tile < 1)
      return op.emitOpError("needs tiles of a positive size");
    if (ShapedType::isDynamicShape({tile, shape[d]}))
      shape[d] = ShapedType::kDynamic;
    else if (shape[d] % tile != 0 && !mayPad)
      return op.emitOpError("needs a padding value for dimension ") << d;
    else
      shape[d] = llvm::divideCeilSigned(shape[d], tile);
  }
  if (!order.empty())
    mlir::applyPermutationToVector(shape, order);
  llvm::append_range(shape, tiles);
  if (failed(mlir::verifyCompatibleShape(shape, packed.getShape())))
    return op.emitOpError("needs the packed side to fit ")
           << packed.clone(shape);
  return success();
}

LogicalResult PackOp::verify() {
  if (getPaddingValue() &&
      getPaddingValue().getType() != getType().getElementType())
    return emitOpError("needs a padding value of the element type");
  return verifyRelayout(*this, getSource().getType(), getType(),
                        static_cast<bool>(getPaddingValue()));
}

LogicalResult UnpackOp::verify() {
  return verifyRelayout(*this, getType(), getSource().getType(), true);
}

LogicalResult SoftmaxOp::verify() {
  ShapedType input = getInput().getType(), output = getOutput().getType();
  if (!input.hasRank() || !output.hasRank() ||
      failed(mlir::verifyCompatibleShape(input, output)))
    return emitOpError("needs an output of its input's shape");
  if (getDimension() >= input.getShape().size())
    return emitOpError("has no dimension ") << getDimensionAttr().getInt();
  if (getNumResults() != isa<TensorType>(output))
    return emitOpError("needs a result with a tensor output, and only then");
  return success();
}

} // namespace lockstep::linalg
