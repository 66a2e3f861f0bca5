// The scalar body of a named op, as a list of steps that can be built into a
// region, compared with one, or written as text.

#ifndef LOCKSTEP_DIALECTS_LINALG_NAMEDBODY_H
#define LOCKSTEP_DIALECTS_LINALG_NAMEDBODY_H

#include "dialects/linalg/NamedOpTable.h"

namespace lockstep::linalg {

/// Values are numbered: the arguments first, then the result of each step.
struct NamedBody {
  struct Step {
    StringRef op;
    SmallVector<unsigned, 3> operands;
    Type type;
    /// The value, where `op` is arith.constant.
    mlir::TypedAttr constant;
  };

  SmallVector<Type> arguments;
  SmallVector<Step, 6> steps;
  unsigned result = 0;

  /// The body of `row` for these element types, the init's last, or why there
  /// is none.
  static Expected<NamedBody> get(const NamedOpRow &row,
                                 const NamedOpOptions &options,
                                 ArrayRef<Type> arguments);
  static Expected<NamedBody> get(NamedOp op);

  Type typeOf(unsigned value) const {
    return value < arguments.size() ? arguments[value]
                                    : steps[value - arguments.size()].type;
  }

  /// Adds this body to the empty `region`.
  void build(Region &region, Location loc) const;

  /// Whether `block` yields this expression, up to the order of commutative
  /// operands and to flags. `inputs[i]` stands for our argument i.
  bool isYieldedBy(Block &block, ValueRange inputs) const;
};

/// The type of the body argument for an operand of type `type`.
Type elementType(Type type);
SmallVector<Type> elementTypes(TypeRange types);

} // namespace lockstep::linalg

#endif // LOCKSTEP_DIALECTS_LINALG_NAMEDBODY_H
