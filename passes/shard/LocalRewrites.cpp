// The rewrites of one or two ops in code that each device runs.

#include "dialects/shard/ShardingRule.h"
#include "passes/shard/Reshard.h"
#include "passes/shard/Rewrites.h"

#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/ControlFlow/IR/ControlFlowOps.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"

namespace lockstep::shard {

void reshardBetweenCasts(mlir::RewriterBase &rewriter, ShardOp annotation) {
  auto producer = annotation.getSrc().getDefiningOp<ShardOp>();
  if (!producer || producer.getAnnotateForUsers() ||
      !annotation.getAnnotateForUsers())
    return;
  std::optional<Sharding> from = Sharding::of(producer),
                          to = Sharding::of(annotation);
  if (!from || !to || from->grid != to->grid)
    return;
  DeviceBuilder builder(rewriter, annotation.getLoc(), to->grid);
  auto reinterpret = [&](Value value, Type type) {
    return mlir::UnrealizedConversionCastOp::create(builder, type, value)
        .getResult(0);
  };
  RankedTensorType global = annotation.getType();
  FailureOr<Value> local = reshard(
      builder, global,
      {reinterpret(producer.getSrc(), localType(global, *from)), *from}, *to);
  if (failed(local))
    return;
  rewriter.replaceOp(annotation, reinterpret(*local, global));
  if (producer.use_empty())
    rewriter.eraseOp(producer);
}

void mergeAllReduces(mlir::RewriterBase &rewriter, Operation *op) {
  std::optional<Reduction> reduction = reductionOf(op);
  if (!reduction)
    return;
  // In another block, the op may not be reached by the whole group.
  auto mergeable = [&](Value operand) -> AllReduceOp {
    auto producer = operand.getDefiningOp<AllReduceOp>();
    return producer && operand.hasOneUse() &&
                   producer->getBlock() == op->getBlock() &&
                   producer.getReduction() == reduction &&
                   producer.getInput().getType() == operand.getType()
               ? producer
               : nullptr;
  };
  AllReduceOp left = mergeable(op->getOperand(0)),
              right = mergeable(op->getOperand(1));
  if (!left || !right || left.getGrid() != right.getGrid() ||
      !std::ranges::is_permutation(left.getGridAxes(), right.getGridAxes()))
    return;
  Operation *combined = rewriter.clone(*op);
  combined->setOperands({left.getInput(), right.getInput()});
  rewriter.replaceOp(op, DeviceBuilder(rewriter, op->getLoc(), gridOf(left))
                             .allReduce(combined->getResult(0),
                                        left.getGridAxes(), *reduction));
  rewriter.eraseOp(left);
  rewriter.eraseOp(right);
}

void foldGridShape(mlir::RewriterBase &rewriter, GridShapeOp op) {
  DeviceBuilder builder(rewriter, op.getLoc(), gridOf(op));
  Axes axes = axesOrAll(op.getAxes(), builder.grid);
  if (llvm::any_of(axes, [&](int16_t axis) {
        return ShapedType::isStatic(groupSize(builder.grid, axis));
      }))
    rewriter.replaceOp(op, llvm::map_to_vector(axes, [&](int16_t axis) {
                         return builder.materialize(builder.sizeOf(axis));
                       }));
}

void lowerAllSlice(mlir::RewriterBase &rewriter, AllSliceOp op) {
  DeviceBuilder builder(rewriter, op.getLoc(), gridOf(op));
  unsigned d = op.getSliceAxis().getZExtValue();
  OpFoldResult whole =
                   tensor::getMixedSize(builder, op.getLoc(), op.getInput(), d),
               count = builder.sizeOf(op.getGridAxes());
  if (isa<Value>(whole) || isa<Value>(count)) {
    Value rest = arith::RemUIOp::create(builder, builder.materialize(whole),
                                        builder.materialize(count));
    Value divides =
        arith::CmpIOp::create(builder, arith::CmpIPredicate::eq, rest,
                              builder.materialize(builder.getIndexAttr(0)));
    mlir::cf::AssertOp::create(
        builder, divides,
        "the group's size must divide the dimension that all_slice cuts");
  }
  Value slice = builder.slice(op.getInput(), d,
                              builder.pieceOf(whole, {Axes(op.getGridAxes())}));
  rewriter.replaceOp(op, builder.castTo(slice, op.getType()));
}

void lowerMultiIndex(mlir::RewriterBase &rewriter, ProcessMultiIndexOp op) {
  DeviceBuilder builder(rewriter, op.getLoc(), gridOf(op));
  auto basis =
      llvm::map_to_vector(axesOrAll({}, builder.grid),
                          [&](int16_t axis) { return builder.sizeOf(axis); });
  auto coordinates = affine::AffineDelinearizeIndexOp::create(
      builder, ProcessLinearIndexOp::create(builder, op.getGrid()), basis);
  rewriter.replaceOp(op,
                     llvm::map_to_vector(axesOrAll(op.getAxes(), builder.grid),
                                         [&](int16_t axis) -> Value {
                                           return coordinates.getResult(axis);
                                         }));
}

} // namespace lockstep::shard
