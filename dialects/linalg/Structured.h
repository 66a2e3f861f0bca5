// What follows from an op being a StructuredOp: its loop ranges, result shapes
// and effects.

#ifndef LOCKSTEP_DIALECTS_LINALG_STRUCTURED_H
#define LOCKSTEP_DIALECTS_LINALG_STRUCTURED_H

#include "dialects/linalg/Linalg.h"
#include "support/Indices.h"

namespace lockstep::linalg {

/// Whether an operand of this type has elements, rather than being one.
inline bool isStorage(Type type) {
  return isa<RankedTensorType, MemRefType>(type);
}
/// Empty for a scalar.
ArrayRef<int64_t> shapeOf(Value operand);
Ints ranksOf(ValueRange operands);

struct OperandDimension {
  unsigned operand, dimension;
};

/// For each loop, the first operand dimension that the bare loop indexes: its
/// size is the loop's extent. Nothing if some loop has no such dimension.
std::optional<SmallVector<OperandDimension>>
findLoopSources(ArrayRef<AffineMap> maps, unsigned numLoops);

Ints staticSizes(ValueRange operands, ArrayRef<OperandDimension> dimensions);

/// The extent of each loop, or ShapedType::kDynamic.
Ints staticLoopRanges(StructuredOp op);
/// The same, with `dim` ops for what is dynamic.
SmallVector<OpFoldResult> buildLoopRanges(OpBuilder &builder, StructuredOp op);
mlir::ReifiedRankedShapedTypeDims buildResultShapes(OpBuilder &builder,
                                                    StructuredOp op);

/// Whether the other operands would still give every loop an extent.
bool canDropOperands(StructuredOp op, ArrayRef<unsigned> dropped);

/// Whether the body uses its argument for operand number `operand`.
bool readsOperand(StructuredOp op, unsigned operand);
bool isAllParallel(StructuredOp op);

void collectEffects(
    StructuredOp op,
    SmallVectorImpl<mlir::MemoryEffects::EffectInstance> &effects);

/// Checks that an op with these operands could have these maps.
Error checkIndexing(ValueRange operands, ArrayRef<AffineMap> maps,
                    unsigned numLoops);

/// Checks that `dimensions` are distinct and below `rank`.
LogicalResult verifyDimensions(Operation *op, ArrayRef<int64_t> dimensions,
                               size_t rank);

} // namespace lockstep::linalg

#endif // LOCKSTEP_DIALECTS_LINALG_STRUCTURED_H
