// The classes that WholeOps.td describes.

#ifndef LOCKSTEP_DIALECTS_LINALG_WHOLEOPS_H
#define LOCKSTEP_DIALECTS_LINALG_WHOLEOPS_H

#include "dialects/MLIR.h"

#include "mlir/Bytecode/BytecodeOpInterface.h"
#include "mlir/Interfaces/InferTypeOpInterface.h"
#include "mlir/Interfaces/SideEffectInterfaces.h"

#define GET_OP_CLASSES
#include "dialects/linalg/WholeOps.op.h.inc"

#endif // LOCKSTEP_DIALECTS_LINALG_WHOLEOPS_H
