#include "passes/shard/DeviceBuilder.h"

#include "dialects/shard/Collectives.h"
#include "passes/shard/Planner.h"

#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Arith/Utils/Utils.h"
#include "mlir/Dialect/Complex/IR/Complex.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"

namespace lockstep::shard {

/// The size of every piece, or dynamic if they differ.
static int64_t pieceSize(int64_t whole, GridOp grid, const Cut &cut) {
  if (!cut.isSplit())
    return whole;
  if (cut.boundaries.empty())
    return dividesEvenly(whole, grid, cut.axes)
               ? whole / groupSize(grid, cut.axes)
               : ShapedType::kDynamic;
  for (size_t piece = 1; piece < cut.boundaries.size(); ++piece)
    if (cut.boundaries[piece] - cut.boundaries[piece - 1] != cut.boundaries[1])
      return ShapedType::kDynamic;
  return cut.boundaries[1];
}

RankedTensorType localType(RankedTensorType global, const Sharding &sharding) {
  Ints shape;
  for (auto [whole, cut] : llvm::zip(global.getShape(), sharding.cuts)) {
    int64_t size = pieceSize(whole, sharding.grid, cut);
    shape.push_back(ShapedType::isDynamic(size) ? size
                                                : cut.low + size + cut.high);
  }
  return global.clone(shape);
}

OpFoldResult DeviceBuilder::compute(AffineExpr expr,
                                    ArrayRef<OpFoldResult> symbols) {
  return affine::makeComposedFoldedAffineApply(*this, getLoc(), expr, symbols);
}

Value DeviceBuilder::materialize(OpFoldResult index) {
  return mlir::getValueOrCreateConstantIndexOp(*this, getLoc(), index);
}

OpFoldResult DeviceBuilder::sizeOf(AxesRef axes) {
  OpFoldResult product = getIndexAttr(1);
  for (int16_t axis : axes) {
    OpFoldResult size = getIndexAttr(groupSize(grid, axis));
    if (ShapedType::isDynamic(groupSize(grid, axis)))
      size = GridShapeOp::create(*this, getIndexType(), grid.getSymName(),
                                 AxesRef(axis))
                 .getResult(0);
    product = compute(symbol(0) * symbol(1), {product, size});
  }
  return product;
}

OpFoldResult DeviceBuilder::rankIn(AxesRef axes) {
  OpFoldResult rank = getIndexAttr(0);
  for (int16_t axis : axes) {
    Value coordinate =
        ProcessMultiIndexOp::create(*this, getIndexType(), grid.getSymName(),
                                    AxesRef(axis))
            .getResult(0);
    rank = compute(symbol(0) * symbol(1) + symbol(2),
                   {rank, sizeOf(axis), coordinate});
  }
  return rank;
}

DeviceBuilder::Piece DeviceBuilder::pieceOf(OpFoldResult whole,
                                            const Cut &cut) {
  if (!cut.isSplit())
    return {getIndexAttr(0), whole};
  OpFoldResult rank = rankIn(cut.axes), count = sizeOf(cut.axes);
  int64_t size =
      pieceSize(mlir::getConstantIntValue(whole).value_or(ShapedType::kDynamic),
                grid, cut);
  if (ShapedType::isStatic(size))
    return {compute(symbol(0) * size, rank), getIndexAttr(size)};

  auto boundary = [&](OpFoldResult piece) -> OpFoldResult {
    if (!cut.boundaries.empty())
      return tensor::ExtractOp::create(
                 *this,
                 arith::ConstantOp::create(*this,
                                           getIndexTensorAttr(cut.boundaries)),
                 materialize(piece))
          .getResult();
    // Each of the last `whole mod count` pieces has one element more.
    OpFoldResult numLonger = affine::makeComposedFoldedAffineMax(
        *this, getLoc(),
        AffineMap::get(0, 3,
                       {getAffineConstantExpr(0),
                        symbol(0) - symbol(2) + symbol(1) % symbol(2)},
                       getContext()),
        {piece, whole, count});
    return compute(symbol(0) * symbol(1).floorDiv(symbol(2)) + symbol(3),
                   {piece, whole, count, numLonger});
  };
  OpFoldResult start = boundary(rank),
               end = boundary(add(rank, getIndexAttr(1)));
  return {start, compute(symbol(0) - symbol(1), {end, start})};
}

OpFoldResult DeviceBuilder::wholeSize(RankedTensorType global, unsigned d,
                                      Value local, const Cut &cut) {
  if (!global.isDynamicDim(d))
    return getIndexAttr(global.getDimSize(d));
  Value size = materialize(tensor::getMixedSize(*this, getLoc(), local, d));
  if (!cut.isSplit())
    return size;
  Value sizes = tensor::FromElementsOp::create(
      *this, RankedTensorType::get({}, getIndexType()), size);
  return tensor::ExtractOp::create(
             *this, allReduce(sizes, cut.axes, Reduction::sum), ValueRange())
      .getResult();
}

/// No offset is in bounds of such a tensor, not even that of an empty slice.
static bool hasNoElements(Value tensor) {
  return llvm::is_contained(cast<ShapedType>(tensor.getType()).getShape(), 0);
}

Value DeviceBuilder::slice(Value tensor, unsigned d, Piece piece) {
  if (hasNoElements(tensor))
    return resized(tensor, d, piece.size, std::nullopt);
  SmallVector<OpFoldResult> sizes =
      tensor::getMixedSizes(*this, getLoc(), tensor);
  SmallVector<OpFoldResult> starts(sizes.size(), getIndexAttr(0)),
      strides(sizes.size(), getIndexAttr(1));
  starts[d] = piece.start;
  sizes[d] = piece.size;
  return tensor::ExtractSliceOp::create(*this, tensor, starts, sizes, strides);
}

Value DeviceBuilder::insert(Value part, Value whole, unsigned d,
                            OpFoldResult start) {
  if (hasNoElements(part) || hasNoElements(whole))
    return whole;

  SmallVector<OpFoldResult> sizes =
      tensor::getMixedSizes(*this, getLoc(), part);
  SmallVector<OpFoldResult> starts(sizes.size(), getIndexAttr(0)),
      strides(sizes.size(), getIndexAttr(1));
  starts[d] = start;
  return tensor::InsertSliceOp::create(*this, part, whole, starts, sizes,
                                       strides);
}

Value DeviceBuilder::fill(ArrayRef<OpFoldResult> sizes, Type element,
                          Reduction reduction) {
  // -0 is the one float that adding leaves every other as it is.
  auto number = [&](Type type, int value) -> mlir::TypedAttr {
    if (isa<FloatType>(type))
      return getFloatAttr(type, value ? 1.0 : -0.0);
    return getIntegerAttr(type, value);
  };
  int value = reduction == Reduction::product;
  Value neutral;
  if (auto complex = dyn_cast<ComplexType>(element))
    neutral = mlir::complex::ConstantOp::create(
        *this, complex,
        getArrayAttr({number(complex.getElementType(), value),
                      number(complex.getElementType(), 0)}));
  else
    neutral = arith::ConstantOp::create(*this, number(element, value));
  return tensor::SplatOp::create(*this, neutral, sizes);
}

Value DeviceBuilder::resized(Value like, unsigned d, OpFoldResult size,
                             std::optional<Reduction> reduction) {
  SmallVector<OpFoldResult> sizes =
      tensor::getMixedSizes(*this, getLoc(), like);
  sizes[d] = size;
  Type element = mlir::getElementTypeOrSelf(like);
  return reduction ? fill(sizes, element, *reduction)
                   : tensor::EmptyOp::create(*this, sizes, element).getResult();
}

Value DeviceBuilder::makePartial(Value tensor, AxesRef axes,
                                 Reduction reduction) {
  using enum Reduction;
  // For the other kinds, a value combined with itself is that value.
  if (!llvm::is_contained({sum, product, bitwise_xor}, reduction))
    return tensor;
  Value isFirst = arith::CmpIOp::create(*this, arith::CmpIPredicate::eq,
                                        materialize(rankIn(axes)),
                                        materialize(getIndexAttr(0)));
  Value neutral = fill(tensor::getMixedSizes(*this, getLoc(), tensor),
                       mlir::getElementTypeOrSelf(tensor), reduction);
  return arith::SelectOp::create(*this, isFirst, tensor,
                                 castTo(neutral, tensor.getType()));
}

Value DeviceBuilder::castTo(Value tensor, Type type) {
  return tensor.getType() == type
             ? tensor
             : tensor::CastOp::create(*this, type, tensor).getResult();
}

Value DeviceBuilder::collective(StringRef name, Value input, AxesRef axes,
                                ArrayRef<mlir::NamedAttribute> attributes) {
  return createCollective(*this, getLoc(), name, input, grid, axes, attributes);
}

Value DeviceBuilder::allReduce(Value input, AxesRef axes, Reduction reduction) {
  return collective(AllReduceOp::getOperationName(), input, axes,
                    {{"reduction", getAttr<ReductionAttr>(reduction)}});
}

} // namespace lockstep::shard
