// The rewrites that make sets without looking into any tensor's producer.

#include "passes/gml_st/Rewrites.h"
#include "passes/gml_st/SetBuilder.h"

#include "mlir/Interfaces/DestinationStyleOpInterface.h"

namespace lockstep::gml_st {

/// The loop that makes `result` from its tiles. Null if none is asked for.
static Value buildTiled(SetBuilder &make, Value result, Value init,
                        ArrayRef<int64_t> tileSizes) {
  OpBuilder &builder = make.builder;
  Mixed extents = make.sizesOf(init);
  Ints dims;
  Mixed upperBounds, steps;
  for (auto [d, extent, size] :
       llvm::zip(allDims(extents.size()), extents, tileSizes))
    if (size > 0) {
      dims.push_back(d);
      upperBounds.push_back(extent);
      steps.push_back(make.number(size));
    }
  if (dims.empty())
    return {};
  Value space = make.space(extents);
  SmallVector<Value> lower(dims.size(), make.value(make.number(0))),
      upper = make.values(upperBounds);
  auto loop = ParallelOp::create(builder, make.loc, result.getType(), lower,
                                 upper, make.values(steps), init);

  OpBuilder::InsertionGuard guard(builder);
  Block *body = builder.createBlock(&loop.getRegion());
  Box box = make.whole(extents);
  box.isPoint = std::cmp_equal(llvm::count(tileSizes.take_front(box.rank()), 1),
                               box.rank());
  for (int64_t d : dims) {
    box.offsets[d] = body->addArgument(builder.getIndexType(), make.loc);
    box.sizes[d] = make.number(tileSizes[d]);
    // The last tile may be short.
    if (mlir::getConstantIntValue(extents[d]).value_or(1) % tileSizes[d] != 0)
      box.sizes[d] = make.apply<arith::MinSIOp>(
          box.sizes[d], make.apply<arith::SubIOp>(extents[d], box.offsets[d]));
  }
  Value set = make.subset(space, box),
        part = MaterializeOp::create(builder, make.loc, result, set);
  SetYieldOp::create(builder, make.loc, part, init, set);
  return loop.getResult(0);
}

void tileResults(mlir::RewriterBase &rewriter, func::ReturnOp op,
                 ArrayRef<int64_t> tileSizes) {
  for (OpOperand &returned : op->getOpOperands()) {
    Value result = returned.get();
    auto producer = result.getDefiningOp<mlir::DestinationStyleOpInterface>();
    if (!producer || !isa<RankedTensorType>(result.getType()))
      continue;
    SetBuilder make(rewriter, result.getLoc());
    Value init = producer.getTiedOpOperand(cast<mlir::OpResult>(result))->get();
    if (Value tiled = buildTiled(make, result, init, tileSizes))
      rewriter.modifyOpInPlace(op, [&] { returned.set(tiled); });
  }
}

static void answerQuery(mlir::RewriterBase &rewriter, SetBuilder &make,
                        Operation *op) {
  Value set = op->getOperand(0);
  std::optional<Subset> found = make.trace(set);
  int64_t d = mlir::getConstantIntValue(op->getOperand(1)).value_or(-1);
  if (!found || (!found->box && !found->root.getDefiningOp<SpaceOp>()) ||
      d < 0 || d >= std::ssize(found->dims))
    return;
  rewriter.replaceOp(
      op, make.value(make.boxOf(set, found->dims.size()).listFor(op)[d]));
}

void composeSets(mlir::RewriterBase &rewriter, Operation *op) {
  SetBuilder make(rewriter, op->getLoc());
  if (isa<OffsetOp, SizeOp, StrideOp>(op))
    return answerQuery(rewriter, make, op);
  if (!isa<TileOp, PointOp>(op) && !pickedBy(op))
    return;
  std::optional<Subset> found = make.trace(op->getResult(0));
  if (!found || (!pickedBy(op) && found->root == op->getOperand(0)))
    return;
  auto space = found->root.getDefiningOp<SpaceOp>();
  size_t rank = *rankOf(found->root);
  Value set =
      space && found->dims != allDims(rank)
          ? make.space(
                make.whole(space.getMixedSizes()).pick(found->dims).sizes)
          : make.pick(found->root, rank, found->dims);
  rewriter.replaceOp(op, found->box ? make.subset(set, *found->box) : set);
}

} // namespace lockstep::gml_st
