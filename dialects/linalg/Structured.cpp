#include "dialects/linalg/Structured.h"

#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"

namespace lockstep::linalg {

ArrayRef<int64_t> shapeOf(Value operand) {
  if (!isStorage(operand.getType()))
    return {};
  return cast<ShapedType>(operand.getType()).getShape();
}

Ints ranksOf(ValueRange operands) {
  return Ints(llvm::map_range(
      operands, [](Value operand) { return std::ssize(shapeOf(operand)); }));
}

std::optional<SmallVector<OperandDimension>>
findLoopSources(ArrayRef<AffineMap> maps, unsigned numLoops) {
  constexpr unsigned none = -1;
  SmallVector<OperandDimension> sources(numLoops, {none, none});
  unsigned found = 0;
  for (unsigned operand : llvm::seq<unsigned>(maps.size()))
    for (unsigned dimension : llvm::seq(maps[operand].getNumResults()))
      if (auto loop =
              dyn_cast<mlir::AffineDimExpr>(maps[operand].getResult(dimension));
          loop && sources[loop.getPosition()].operand == none) {
        sources[loop.getPosition()] = {operand, dimension};
        ++found;
      }
  if (found < numLoops)
    return std::nullopt;
  return sources;
}

static SmallVector<OperandDimension> loopSources(StructuredOp op) {
  return findLoopSources(op.getMaps(), op.getIterators().size()).value();
}

Ints staticSizes(ValueRange operands, ArrayRef<OperandDimension> dimensions) {
  return Ints(llvm::map_range(dimensions, [&](OperandDimension source) {
    return shapeOf(operands[source.operand])[source.dimension];
  }));
}

Ints staticLoopRanges(StructuredOp op) {
  return staticSizes(op->getOperands(), loopSources(op));
}

SmallVector<OpFoldResult> buildLoopRanges(OpBuilder &builder, StructuredOp op) {
  return llvm::map_to_vector(loopSources(op), [&](OperandDimension source) {
    Value operand = op->getOperand(source.operand);
    auto buildSize = isa<MemRefType>(operand.getType()) ? memref::getMixedSize
                                                        : tensor::getMixedSize;
    return buildSize(builder, op.getLoc(), operand, source.dimension);
  });
}

mlir::ReifiedRankedShapedTypeDims buildResultShapes(OpBuilder &builder,
                                                    StructuredOp op) {
  mlir::ReifiedRankedShapedTypeDims shapes;
  for (Value init : op.getDpsInits())
    if (isa<RankedTensorType>(init.getType()))
      shapes.push_back(tensor::getMixedSizes(builder, op.getLoc(), init));
  return shapes;
}

bool canDropOperands(StructuredOp op, ArrayRef<unsigned> dropped) {
  SmallVector<AffineMap> kept;
  for (auto [operand, map] : llvm::enumerate(op.getMaps()))
    if (!llvm::is_contained(dropped, operand))
      kept.push_back(map);
  return findLoopSources(kept, op.getIterators().size()).has_value();
}

bool readsOperand(StructuredOp op, unsigned operand) {
  return !op.getBody().getArgument(operand).use_empty();
}

bool isAllParallel(StructuredOp op) {
  return !llvm::is_contained(op.getIterators(), Iterator::reduction);
}

void collectEffects(
    StructuredOp op,
    SmallVectorImpl<mlir::MemoryEffects::EffectInstance> &effects) {
  for (OpOperand &operand : op->getOpOperands()) {
    if (!isa<MemRefType>(operand.get().getType()))
      continue;
    effects.emplace_back(mlir::MemoryEffects::Read::get(), &operand);
    if (op.isDpsInit(&operand))
      effects.emplace_back(mlir::MemoryEffects::Write::get(), &operand);
  }
}

} // namespace lockstep::linalg
