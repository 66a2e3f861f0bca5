// The rules on the ops that make and use sets.

#include "dialects/gml_st/GmlSt.h"
#include "dialects/linalg/Structured.h"

namespace lockstep::gml_st {

std::optional<ArrayRef<int64_t>> pickedBy(Operation *op) {
  if (auto drop = dyn_cast_if_present<DropDimsOp>(op))
    return drop.getDims();
  if (auto transpose = dyn_cast_if_present<TransposeDimsOp>(op))
    return transpose.getDims();
  return std::nullopt;
}

Type pickedType(Type set, ArrayRef<int64_t> dims) {
  auto tile = dyn_cast<TileType>(set);
  if (!tile)
    return set;
  return TileType::get(set.getContext(),
                       Ints(llvm::map_range(dims, [&](int64_t d) {
                         return tile.getShape()[d];
                       })));
}

std::optional<size_t> rankOf(Value set) {
  if (auto tile = dyn_cast<TileType>(set.getType()))
    return tile.getShape().size();
  // The op that made it may not have been verified yet.
  if (Operation *maker = set.getDefiningOp();
      llvm::isa_and_present<PointOp, DropDimsOp, TransposeDimsOp>(maker))
    if (auto list = maker->getAttrOfType<mlir::DenseI64ArrayAttr>(
            isa<PointOp>(maker) ? "static_offsets" : "dims"))
      return list.size();
  return std::nullopt;
}

LogicalResult verifyRank(Operation *op, Value set, size_t rank) {
  if (size_t actual = rankOf(set).value_or(rank); actual != rank)
    return op->emitOpError("takes a set of rank ")
           << actual << " where rank " << rank << " is needed";
  return success();
}

bool overruns(int64_t offset, int64_t size, int64_t stride, int64_t extent) {
  if (ShapedType::isDynamicShape({offset, size, extent}) || size == 0)
    return false;
  return offset >= extent || (size > 1 && ShapedType::isStatic(stride) &&
                              stride > (extent - 1 - offset) / (size - 1));
}

/// Checks a list of `rank` entries, with an operand for each dynamic one.
static LogicalResult verifyList(Operation *op, StringRef noun,
                                ArrayRef<int64_t> entries, ValueRange operands,
                                size_t rank) {
  if (entries.size() != rank)
    return op->emitOpError("has ")
           << counted(std::ssize(entries), noun) << " for rank " << rank;
  if (int64_t wanted = llvm::count_if(entries, ShapedType::isDynamic);
      wanted != std::ssize(operands))
    return op->emitOpError("has ")
           << counted(std::ssize(operands), "operand") << " for "
           << counted(wanted, text("dynamic {0}", noun));
  for (int64_t entry : entries)
    if (ShapedType::isStatic(entry) && entry < 0)
      return op->emitOpError("has the negative ") << noun << " " << entry;
  return success();
}

static LogicalResult verifyResult(Operation *op, Type wanted) {
  if (Type actual = op->getResult(0).getType(); actual != wanted)
    return op->emitOpError("gives ") << wanted << ", not " << actual;
  return success();
}

static LogicalResult verifyWithin(Operation *op, ArrayRef<int64_t> extents,
                                  ArrayRef<int64_t> offsets,
                                  ArrayRef<int64_t> sizes,
                                  ArrayRef<int64_t> strides) {
  for (auto [d, extent] : llvm::enumerate(extents))
    if (overruns(offsets[d], sizes[d], strides[d], extent))
      return op->emitOpError("reaches beyond dimension ")
             << d << " of its superset, whose size is " << extent;
  return success();
}

LogicalResult SpaceOp::verify() {
  return failure(failed(verifyList(*this, "size", getStaticSizes(), getSizes(),
                                   getStaticSizes().size())) ||
                 failed(verifyResult(
                     *this, TileType::get(getContext(), getStaticSizes()))));
}

LogicalResult TileOp::verify() {
  ArrayRef<int64_t> extents = getSuperset().getType().getShape();
  size_t rank = extents.size();
  return failure(
      failed(verifyList(*this, "offset", getStaticOffsets(), getOffsets(),
                        rank)) ||
      failed(verifyList(*this, "size", getStaticSizes(), getSizes(), rank)) ||
      failed(verifyList(*this, "stride", getStaticStrides(), getStrides(),
                        rank)) ||
      failed(
          verifyResult(*this, TileType::get(getContext(), getStaticSizes()))) ||
      failed(verifyWithin(*this, extents, getStaticOffsets(), getStaticSizes(),
                          getStaticStrides())));
}

LogicalResult PointOp::verify() {
  ArrayRef<int64_t> extents = getSuperset().getType().getShape();
  Ints ones(extents.size(), 1);
  return failure(
      failed(verifyList(*this, "offset", getStaticOffsets(), getOffsets(),
                        extents.size())) ||
      failed(verifyWithin(*this, extents, getStaticOffsets(), ones, ones)));
}

static LogicalResult verifyPick(Operation *op, size_t rank) {
  ArrayRef<int64_t> dims = *pickedBy(op);
  return failure(
      failed(linalg::verifyDimensions(op, dims, rank)) ||
      failed(verifyResult(op, pickedType(op->getOperand(0).getType(), dims))));
}

LogicalResult DropDimsOp::verify() {
  return verifyPick(*this, rankOf(getSource()).value_or(SIZE_MAX));
}

LogicalResult TransposeDimsOp::verify() {
  return failure(failed(verifyRank(*this, getSource(), getDims().size())) ||
                 failed(verifyPick(*this, getDims().size())));
}

LogicalResult MaterializeOp::inferReturnTypes(MLIRContext *,
                                              std::optional<Location>,
                                              Adaptor adaptor,
                                              SmallVectorImpl<Type> &types) {
  Type element = mlir::getElementTypeOrSelf(adaptor.getSource());
  auto tile = dyn_cast<TileType>(adaptor.getSet().getType());
  types.push_back(tile ? RankedTensorType::get(tile.getShape(), element)
                       : element);
  return success();
}

LogicalResult MaterializeOp::verify() {
  return verifyRank(*this, getSet(), getSource().getType().getRank());
}

} // namespace lockstep::gml_st
