#ifndef LOCKSTEP_GENERATORS_SCALARWRITER_H
#define LOCKSTEP_GENERATORS_SCALARWRITER_H

#include "generators/FunctionWriter.h"

namespace lockstep {

/// Writes the scalar ops of one block. None has undefined behaviour on every
/// input.
class ScalarWriter {
public:
  explicit ScalarWriter(FunctionWriter &function)
      : function(function), tape(function.tape) {}

  /// Adds an argument to the block.
  Operand parameter(Type type);
  /// Writes the op called `op`, in the syntax that it has.
  Operand apply(StringRef op, ArrayRef<Operand> operands, Type type,
                bool mayHaveFlags = false);
  Operand define(Type type, const Twine &op);

  /// A value at hand, a constant, or a value from outside the block.
  Operand leaf(Type type);
  /// Applies some op that keeps the type.
  Operand unary(const Operand &a);
  Operand binary(const Operand &a, const Operand &b);
  Operand convert(const Operand &a, Type type);
  /// Folds `element` into `accumulator`, mostly in an associative way.
  Operand accumulate(const Operand &accumulator, const Operand &element);
  /// Where the op is in one of its loops.
  Operand position(Type type);
  /// Some expression of type `type` that uses all of `inputs`.
  Operand expression(ArrayRef<Operand> inputs, Type type);

  /// The ops that take and give these types, `op` among them if it is known.
  static ArrayRef<StringRef> unaryOps(Type type);
  static ArrayRef<StringRef> binaryOps(Type type);
  /// The binary ops that reductions tend to use.
  static ArrayRef<StringRef> combiners(Type type);
  /// Empty if it takes more than one op.
  static SmallVector<StringRef, 2> casts(Type from, Type to);

  /// `%x: f32, %y: f32`.
  std::string declarations() const;
  /// The ops, the yield and the closing brace.
  std::string finish(ArrayRef<Operand> yielded) const {
    return lines + "    linalg.yield " + withTypes(yielded) + "\n  }";
  }

  SmallVector<Operand> parameters;
  /// The ops so far, each on a line of its own.
  std::string lines;
  /// How many loops `linalg.index` may ask about.
  unsigned numLoops = 0;

private:
  Operand compareAndSelect(const Operand &a, const Operand &b);

  FunctionWriter &function;
  Tape &tape;
  SmallVector<Operand> values;
};

} // namespace lockstep

#endif // LOCKSTEP_GENERATORS_SCALARWRITER_H
