#ifndef LOCKSTEP_GENERATORS_FUNCTIONWRITER_H
#define LOCKSTEP_GENERATORS_FUNCTIONWRITER_H

#include "generators/Generator.h"

namespace lockstep {

/// A dimension has a size even where its type hides it. The program is defined
/// at those sizes.
struct Dimension {
  int64_t size;
  bool isDynamic = false;

  bool operator==(const Dimension &) const = default;
};

using Dimensions = SmallVector<Dimension, 6>;

struct ValueType {
  enum class Kind : uint8_t { Scalar, Tensor, MemRef, Vector };

  static ValueType scalar(Type type) { return {Kind::Scalar, {}, type}; }
  ValueType with(Type other) const { return {kind, shape, other}; }
  ValueType with(Dimensions other) const {
    return {kind, std::move(other), element};
  }

  size_t rank() const { return shape.size(); }
  Ints sizes() const {
    return Ints(llvm::map_range(shape, std::mem_fn(&Dimension::size)));
  }
  bool isStatic() const {
    return llvm::none_of(shape, std::mem_fn(&Dimension::isDynamic));
  }
  std::string str() const;
  bool operator==(const ValueType &) const = default;

  Kind kind;
  Dimensions shape;
  Type element;
};

/// An SSA value of the function being written.
struct Operand {
  std::string name;
  ValueType type;
};

/// `%a, %b`, then `A, B`, and then `%a, %b : A, B`.
std::string namesOf(ArrayRef<Operand> operands);
std::string typesOf(ArrayRef<Operand> operands);
inline std::string withTypes(ArrayRef<Operand> operands) {
  return namesOf(operands) + " : " + typesOf(operands);
}

/// Writes one function, line by line. Arguments are added as they are needed.
class FunctionWriter {
public:
  FunctionWriter(Tape &tape, MLIRContext &context)
      : tape(tape), context(context), builder(&context) {}

  std::string freshName() { return "%v" + std::to_string(numNames++); }
  Operand argument(const ValueType &type);
  /// Writes `%name = op`.
  Operand define(const ValueType &type, const Twine &op);
  void write(const Twine &line) { body += ("  " + line + "\n").str(); }

  /// Writes `head ins(...) outs(...) tail`. Returns the results, or on buffers
  /// the inits.
  SmallVector<Operand> writeStructured(const Twine &head,
                                       ArrayRef<Operand> inputs,
                                       ArrayRef<Operand> inits,
                                       const Twine &tail,
                                       bool spellsResults = true);

  /// `type` has a static shape.
  Operand constant(const ValueType &type);
  Operand index(int64_t value);
  /// The op that makes a constant of the scalar type `type`.
  std::string constantOp(Type type);

  /// Any scalar type that the interpreter has, the common ones more often.
  Type anyElement();
  Type anyInteger();
  Type anyFloat();

  std::string finish(ArrayRef<Operand> results) const;

  Tape &tape;
  MLIRContext &context;
  mlir::Builder builder;

protected:
  std::string literal(Type type);

  SmallVector<Operand> arguments;
  std::string body;
  unsigned numNames = 0;
};

} // namespace lockstep

#endif // LOCKSTEP_GENERATORS_FUNCTIONWRITER_H
