// What the meanings of xegpu's memory ops share with those of its other ops.

#ifndef LOCKSTEP_REFERENCE_XEGPU_MEMORY_H
#define LOCKSTEP_REFERENCE_XEGPU_MEMORY_H

#include "reference/Meanings.h"

namespace lockstep::xegpu {

/// A pointer is a number that tells which shared buffer it points into, in the
/// bits above these, and at which byte.
constexpr unsigned pointerBits = 40;

inline Halt atLaneLevel(Operation *op) {
  return {Halt::Cause::Unsupported,
          text("lane level is not supported, as in this {0}", op->getName()),
          op};
}

void defineMemoryOps(Meanings &meanings);

} // namespace lockstep::xegpu

#endif // LOCKSTEP_REFERENCE_XEGPU_MEMORY_H
