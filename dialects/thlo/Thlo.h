// The classes of Lockstep's thlo dialect. Thlo.td describes them.

#ifndef LOCKSTEP_DIALECTS_THLO_THLO_H
#define LOCKSTEP_DIALECTS_THLO_THLO_H

#include "dialects/MLIR.h"

#include "mlir/Bytecode/BytecodeOpInterface.h"
#include "mlir/Interfaces/DestinationStyleOpInterface.h"
#include "mlir/Interfaces/SideEffectInterfaces.h"

#include "dialects/thlo/Thlo.dialect.h.inc"
#define GET_OP_CLASSES
#include "dialects/thlo/Thlo.op.h.inc"

namespace lockstep::thlo {

/// Whether one of the broadcast's hints lists this dimension of its input.
inline bool isHinted(std::optional<ArrayRef<int64_t>> hint, size_t dimension) {
  return hint && llvm::is_contained(*hint, static_cast<int64_t>(dimension));
}

} // namespace lockstep::thlo

#endif // LOCKSTEP_DIALECTS_THLO_THLO_H
