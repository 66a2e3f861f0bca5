// The classes of Lockstep's shard dialect. Shard.td describes them.

#ifndef LOCKSTEP_DIALECTS_SHARD_SHARD_H
#define LOCKSTEP_DIALECTS_SHARD_SHARD_H

#include "dialects/MLIR.h"
#include "support/Indices.h"

#include "mlir/Bytecode/BytecodeOpInterface.h"
#include "mlir/IR/PatternMatch.h"
#include "mlir/IR/SymbolTable.h"
#include "mlir/Interfaces/InferTypeOpInterface.h"
#include "mlir/Interfaces/SideEffectInterfaces.h"

#include "dialects/shard/Shard.dialect.h.inc"
#include "dialects/shard/Shard.enum.h.inc"
#define GET_ATTRDEF_CLASSES
#include "dialects/shard/Shard.attrdef.h.inc"
#define GET_TYPEDEF_CLASSES
#include "dialects/shard/Shard.typedef.h.inc"

#include "dialects/shard/Shard.op-interface.h.inc"
#define GET_OP_CLASSES
#include "dialects/shard/Shard.op.h.inc"

namespace lockstep::shard {

/// Axes of a grid, the outermost first.
using Axes = SmallVector<int16_t, 4>;
using AxesRef = ArrayRef<int16_t>;

/// Null if there is no such grid.
GridOp gridOf(GridUser user);
/// `axes`, or all of the grid's if there are none.
Axes axesOrAll(AxesRef axes, GridOp grid);
/// The product of the sizes of `axes`, or ShapedType::kDynamic.
int64_t groupSize(GridOp grid, AxesRef axes);

/// Checks that the grid exists, and that `axes` are distinct axes of it.
LogicalResult verifyAxes(GridUser user, AxesRef axes);

/// Whether what `op` gives or does depends on the device that runs it.
bool isPerDevice(Operation *op);

} // namespace lockstep::shard

#endif // LOCKSTEP_DIALECTS_SHARD_SHARD_H
