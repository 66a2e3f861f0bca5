#ifndef LOCKSTEP_REFERENCE_HALT_H
#define LOCKSTEP_REFERENCE_HALT_H

#include "dialects/MLIR.h"

namespace lockstep {

/// Thrown when a run cannot go on. Elements are computed on demand, so this may
/// come from any `Tensor::at`. It is the only exception in Lockstep: it lets a
/// meaning state what holds instead of passing errors along.
struct Halt : std::exception {
  enum class Cause : uint8_t {
    /// The program has undefined behaviour on this input.
    Undefined,
    /// The program breaks a rule of its dialect that verifiers do not check.
    BrokenRule,
    /// Whether there is a fault depends on what the compiler meant to do.
    Contested,
    /// Lockstep lacks an op or a type.
    Unsupported,
    /// A stated limit was passed.
    Limit,
    /// A number is needed where there is only an unknown.
    NotConstant,
  };

  Halt(Cause cause, std::string message, Operation *op = nullptr)
      : cause(cause), message(std::move(message)), op(op) {}
  const char *what() const noexcept override { return message.c_str(); }

  Cause cause;
  std::string message;
  /// The op at fault, if there is one.
  Operation *op;
};

} // namespace lockstep

#endif // LOCKSTEP_REFERENCE_HALT_H
