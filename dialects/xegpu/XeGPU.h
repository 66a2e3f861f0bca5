// The classes of Lockstep's xegpu dialect. XeGPU.td and Layouts.td describe
// them.

#ifndef LOCKSTEP_DIALECTS_XEGPU_XEGPU_H
#define LOCKSTEP_DIALECTS_XEGPU_XEGPU_H

#include "dialects/MLIR.h"
#include "support/Indices.h"

#include "mlir/Bytecode/BytecodeOpInterface.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Utils/StaticValueUtils.h"
#include "mlir/Interfaces/InferTypeOpInterface.h"
#include "mlir/Interfaces/SideEffectInterfaces.h"

namespace lockstep::xegpu {
using mlir::VectorType;
class LayoutAttr;
bool isElement(Type type);
} // namespace lockstep::xegpu

#include "dialects/xegpu/Layouts.dialect.h.inc"
#include "dialects/xegpu/Layouts.enum.h.inc"

#include "dialects/xegpu/Layouts.attr-interface.h.inc"
#define GET_ATTRDEF_CLASSES
#include "dialects/xegpu/Layouts.attrdef.h.inc"
#define GET_TYPEDEF_CLASSES
#include "dialects/xegpu/Layouts.typedef.h.inc"
#define GET_OP_CLASSES
#include "dialects/xegpu/XeGPU.op.h.inc"

namespace lockstep::xegpu {

/// A list that an op spells partly as numbers and partly as operands. Empty if
/// the op lacks it.
inline SmallVector<OpFoldResult> mixed(mlir::DenseI64ArrayAttr numbers,
                                       ValueRange operands) {
  return numbers ? mlir::getMixedValues(numbers, operands, numbers.getContext())
                 : SmallVector<OpFoldResult>();
}

template <typename Op>
SmallVector<OpFoldResult> offsetsOf(Op op) {
  return mixed(op.getConstOffsetsAttr(), op.getOffsets());
}

/// For a gather or a scatter, in either form.
template <typename Op>
int64_t chunkSizeOf(Op op) {
  auto descriptor = dyn_cast<TensorDescType>(op.getBase().getType());
  return descriptor ? descriptor.getChunkSize() : op.getChunkSize().value_or(1);
}

/// The sizes of a vector or a descriptor, and none for any other value.
ArrayRef<int64_t> sizesOf(Value value);

bool isInSharedMemory(MemRefType type);

/// Whether the value of `op` is not simply the descriptor's tile.
inline bool rearranges(LoadBlockOp op) {
  return op.getTranspose() || sizesOf(op) != sizesOf(op.getDescriptor());
}

} // namespace lockstep::xegpu

#endif // LOCKSTEP_DIALECTS_XEGPU_XEGPU_H
