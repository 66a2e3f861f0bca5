#include "passes/gml_st/SetBuilder.h"

#include "mlir/Dialect/Arith/Utils/Utils.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"

namespace lockstep::gml_st {

template <typename List>
static List picked(const List &list, ArrayRef<int64_t> dims) {
  return List(llvm::map_range(dims, [&](int64_t d) { return list[d]; }));
}

void Box::append(OpFoldResult offset, OpFoldResult size, OpFoldResult stride) {
  offsets.push_back(offset);
  sizes.push_back(size);
  strides.push_back(stride);
}

Box Box::pick(ArrayRef<int64_t> dims) const {
  return {picked(offsets, dims), picked(sizes, dims), picked(strides, dims),
          isPoint};
}

//===----------------------------------------------------------------------===//
// Numbers
//===----------------------------------------------------------------------===//

Value SetBuilder::value(OpFoldResult x) {
  return mlir::getValueOrCreateConstantIndexOp(builder, loc, x);
}

SmallVector<Value> SetBuilder::values(ArrayRef<OpFoldResult> xs) {
  return mlir::getValueOrCreateConstantIndexOp(builder, loc, xs);
}

OpFoldResult SetBuilder::toIndex(Value integer) {
  return mlir::getValueOrCreateCastToIndexLike(builder, loc,
                                               builder.getIndexType(), integer);
}

OpFoldResult SetBuilder::clamp(Value index, OpFoldResult extent) {
  OpFoldResult last = apply<arith::SubIOp>(extent, number(1));
  return apply<arith::MaxSIOp>(apply<arith::MinSIOp>(toIndex(index), last),
                               number(0));
}

OpFoldResult SetBuilder::advance(OpFoldResult offset, OpFoldResult stride,
                                 OpFoldResult index) {
  return apply<arith::AddIOp>(offset, apply<arith::MulIOp>(stride, index));
}

OpFoldResult SetBuilder::ifEqual(OpFoldResult tested, int64_t wanted,
                                 OpFoldResult a, OpFoldResult b) {
  if (std::optional<int64_t> known = mlir::getConstantIntValue(tested))
    return *known == wanted ? a : b;
  if (a == b)
    return a;
  Value isEqual = arith::CmpIOp::create(builder, loc, arith::CmpIPredicate::eq,
                                        value(tested), value(number(wanted)));
  return arith::SelectOp::create(builder, loc, isEqual, value(a), value(b))
      .getResult();
}

Mixed SetBuilder::sizesOf(Value shaped) {
  return isa<MemRefType>(shaped.getType())
             ? memref::getMixedSizes(builder, loc, shaped)
             : tensor::getMixedSizes(builder, loc, shaped);
}

//===----------------------------------------------------------------------===//
// From sets to boxes
//===----------------------------------------------------------------------===//

Box SetBuilder::whole(ArrayRef<OpFoldResult> sizes) {
  return {Mixed(sizes.size(), number(0)), Mixed(sizes),
          Mixed(sizes.size(), number(1))};
}

Box SetBuilder::compose(const Box &outer, Box inner) {
  for (size_t d : llvm::seq(inner.rank())) {
    inner.offsets[d] =
        advance(outer.offsets[d], outer.strides[d], inner.offsets[d]);
    if (!inner.isPoint)
      inner.strides[d] =
          apply<arith::MulIOp>(outer.strides[d], inner.strides[d]);
  }
  return inner;
}

std::optional<Subset> SetBuilder::trace(Value set) {
  Block *here = builder.getInsertionBlock();
  SmallVector<Operation *> chain;
  Value start = set;
  for (Operation *op = start.getDefiningOp();
       !traced.contains({start, here}) &&
       (llvm::isa_and_present<TileOp, PointOp>(op) || pickedBy(op));
       op = start.getDefiningOp()) {
    chain.push_back(op);
    start = op->getOperand(0);
  }
  auto known = traced.find({start, here});
  if (known == traced.end() && isa<PointType>(start.getType()))
    return std::nullopt;

  Subset found = known == traced.end() ? Subset{start, allDims(*rankOf(start))}
                                       : known->second;
  for (Operation *op : llvm::reverse(chain)) {
    if (std::optional<ArrayRef<int64_t>> dims = pickedBy(op)) {
      found.dims = picked(found.dims, *dims);
      found.box =
          found.box ? std::optional(found.box->pick(*dims)) : std::nullopt;
      continue;
    }
    Mixed ones(found.dims.size(), number(1));
    auto tile = dyn_cast<TileOp>(op);
    Box inner = tile ? Box{tile.getMixedOffsets(), tile.getMixedSizes(),
                           tile.getMixedStrides()}
                     : Box{cast<PointOp>(op).getMixedOffsets(), ones, ones,
                           /*isPoint=*/true};
    found.box = found.box ? compose(*found.box, inner) : inner;
  }
  return traced[{set, here}] = found;
}

Box SetBuilder::query(Value set, ArrayRef<int64_t> dims) {
  auto tile = dyn_cast<TileType>(set.getType());
  Box box{.isPoint = !tile};
  for (int64_t d : dims) {
    Value dim = value(number(d));
    box.append(OffsetOp::create(builder, loc, set, dim).getResult(),
               number(tile ? tile.getShape()[d] : 1), number(1));
    if (tile && ShapedType::isDynamic(tile.getShape()[d]))
      box.sizes.back() = SizeOp::create(builder, loc, set, dim).getResult();
    if (tile)
      box.strides.back() = StrideOp::create(builder, loc, set, dim).getResult();
  }
  return box;
}

Box SetBuilder::boxOf(Value set, size_t rank) {
  std::optional<Subset> found = trace(set);
  if (!found)
    return query(set, allDims(rank));
  if (auto root = found->root.getDefiningOp<SpaceOp>())
    return found->box.value_or(whole(root.getMixedSizes()).pick(found->dims));
  Box outer = query(found->root, found->dims);
  return found->box ? compose(outer, *found->box) : outer;
}

//===----------------------------------------------------------------------===//
// From boxes to sets
//===----------------------------------------------------------------------===//

/// ShapedType::kDynamic for an SSA value, even if that is a constant.
static int64_t stated(OpFoldResult x) {
  return isa<Value>(x) ? ShapedType::kDynamic : *mlir::getConstantIntValue(x);
}

Box SetBuilder::hideFaults(Box box, ArrayRef<int64_t> extents) {
  for (auto [offset, size, stride, extent] :
       llvm::zip(box.offsets, box.sizes, box.strides, extents)) {
    for (OpFoldResult *x : {&offset, &size, &stride})
      if (stated(*x) < 0)
        *x = value(*x);
    // MLIR's slices need an offset in range even if they are empty.
    if (overruns(stated(offset), std::max<int64_t>(stated(size), 1),
                 stated(stride), extent))
      offset = value(offset);
  }
  return box;
}

Value SetBuilder::space(ArrayRef<OpFoldResult> sizes) {
  auto [fixed, open] = mlir::decomposeMixedValues(sizes);
  return SpaceOp::create(builder, loc, builder.getType<TileType>(fixed), open,
                         fixed);
}

Value SetBuilder::subset(Value superset, const Box &box) {
  Box valid = hideFaults(box, cast<TileType>(superset.getType()).getShape());
  auto [fixedOffsets, offsets] = mlir::decomposeMixedValues(valid.offsets);
  if (box.isPoint)
    return PointOp::create(builder, loc, builder.getType<PointType>(), superset,
                           offsets, fixedOffsets);
  auto [fixedSizes, sizes] = mlir::decomposeMixedValues(valid.sizes);
  auto [fixedStrides, strides] = mlir::decomposeMixedValues(valid.strides);
  return TileOp::create(builder, loc, builder.getType<TileType>(fixedSizes),
                        superset, offsets, sizes, strides, fixedOffsets,
                        fixedSizes, fixedStrides);
}

Value SetBuilder::pick(Value set, size_t rank, ArrayRef<int64_t> dims) {
  if (llvm::equal(dims, allDims(rank)))
    return set;
  Type type = pickedType(set.getType(), dims);
  if (dims.size() == rank)
    return TransposeDimsOp::create(builder, loc, type, set, dims);
  return DropDimsOp::create(builder, loc, type, set, dims);
}

} // namespace lockstep::gml_st
