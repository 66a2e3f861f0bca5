// The classes of Lockstep's linalg dialect. Linalg.td describes them.

#ifndef LOCKSTEP_DIALECTS_LINALG_LINALG_H
#define LOCKSTEP_DIALECTS_LINALG_LINALG_H

#include "dialects/MLIR.h"

#include "mlir/Bytecode/BytecodeOpInterface.h"
#include "mlir/Interfaces/ControlFlowInterfaces.h"
#include "mlir/Interfaces/DestinationStyleOpInterface.h"
#include "mlir/Interfaces/InferTypeOpInterface.h"
#include "mlir/Interfaces/SideEffectInterfaces.h"

namespace lockstep::linalg {
struct NamedOpOptions;
struct NamedOpRow;

/// The rules that hold for every structured op.
LogicalResult verifyStructuredOp(Operation *op);
} // namespace lockstep::linalg

#include "dialects/linalg/Linalg.dialect.h.inc"
#include "dialects/linalg/Linalg.enum.h.inc"
#define GET_ATTRDEF_CLASSES
#include "dialects/linalg/Linalg.attrdef.h.inc"
#include "dialects/linalg/Linalg.op-interface.h.inc"
#define GET_OP_CLASSES
#include "dialects/linalg/Linalg.op.h.inc"

#endif // LOCKSTEP_DIALECTS_LINALG_LINALG_H
