#include "passes/gml_st/Rewrites.h"
#include "passes/gml_st/SetBuilder.h"

#include "mlir/Dialect/SCF/IR/SCF.h"

namespace lockstep::gml_st {

static void lowerQuery(mlir::RewriterBase &rewriter, SetBuilder &make,
                       Operation *op) {
  // The pass reports a set that is left over.
  std::optional<Subset> found = make.trace(op->getOperand(0));
  if (!found || !found->root.getDefiningOp<SpaceOp>())
    return;
  Box box = make.boxOf(op->getOperand(0), found->dims.size());
  const Mixed &entries = box.listFor(op);
  OpFoldResult answer = make.number(0);
  for (int64_t d : llvm::seq(std::ssize(entries)))
    answer = make.ifEqual(op->getOperand(1), d, entries[d], answer);
  rewriter.replaceOp(op, make.value(answer));
}

static Value lowerRead(SetBuilder &make, MaterializeOp op) {
  OpBuilder &builder = make.builder;
  RankedTensorType whole = op.getSource().getType();
  Box box = make.boxOf(op.getSet(), whole.getRank());
  if (box.isPoint)
    return tensor::ExtractOp::create(builder, make.loc, op.getSource(),
                                     make.values(box.offsets));
  auto type = cast<RankedTensorType>(op.getType());
  if (!whole.getEncoding() &&
      llvm::all_of(box.strides, [](OpFoldResult stride) {
        return mlir::getConstantIntValue(stride) > 0;
      })) {
    box = make.hideFaults(box, whole.getShape());
    return tensor::ExtractSliceOp::create(builder, make.loc, type,
                                          op.getSource(), box.offsets,
                                          box.sizes, box.strides);
  }
  // A slice may become a view that is written, so it must not repeat a
  // position.
  return tensor::GenerateOp::create(
      builder, make.loc, type, mlir::decomposeMixedValues(box.sizes).second,
      [&](OpBuilder &, Location loc, ValueRange local) {
        Mixed position;
        for (auto [offset, stride, index] :
             llvm::zip(box.offsets, box.strides, local))
          position.push_back(make.advance(offset, stride, index));
        tensor::YieldOp::create(
            builder, loc,
            tensor::ExtractOp::create(builder, loc, op.getSource(),
                                      make.values(position)));
      });
}

static Value lowerWrite(SetBuilder &make, Value part, Value whole, Value set) {
  ArrayRef<int64_t> shape = cast<ShapedType>(whole.getType()).getShape();
  Box box = make.boxOf(set, shape.size());
  if (box.isPoint)
    return tensor::InsertOp::create(make.builder, make.loc, part, whole,
                                    make.values(box.offsets));
  box = make.hideFaults(box, shape);
  return tensor::InsertSliceOp::create(make.builder, make.loc, part, whole,
                                       box.offsets, box.sizes, box.strides);
}

static ValueRange lowerLoop(mlir::RewriterBase &rewriter, SetBuilder &make,
                            ParallelOp op) {
  Block &body = op.getRegion().front();
  auto yield = cast<SetYieldOp>(body.getTerminator());
  auto buildBody = [&](OpBuilder &, Location, ValueRange variables,
                       ValueRange carried) {
    rewriter.inlineBlockBefore(&body, rewriter.getInsertionBlock(),
                               rewriter.getInsertionPoint(), variables);
    scf::ValueVector updated;
    for (auto [part, whole, set] :
         llvm::zip(yield.getSources(), carried, yield.getSets()))
      updated.push_back(lowerWrite(make, part, whole, set));
    rewriter.eraseOp(yield);
    return updated;
  };
  return scf::buildLoopNest(rewriter, make.loc, op.getLowerBounds(),
                            op.getUpperBounds(), op.getSteps(), op.getDests(),
                            buildBody)
      .loops.front()
      .getResults();
}

void lower(mlir::RewriterBase &rewriter, Operation *op) {
  SetBuilder make(rewriter, op->getLoc());
  if (isa<OffsetOp, SizeOp, StrideOp>(op))
    lowerQuery(rewriter, make, op);
  else if (auto read = dyn_cast<MaterializeOp>(op))
    rewriter.replaceOp(op, lowerRead(make, read));
  else if (auto loop = dyn_cast<ParallelOp>(op))
    rewriter.replaceOp(op, lowerLoop(rewriter, make, loop));
}

} // namespace lockstep::gml_st
