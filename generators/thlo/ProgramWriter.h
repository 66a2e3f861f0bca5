// Thlo programs are written from the result backwards: ask for a tensor of some
// type, and get an op that gives it, whose operands are asked for in turn.
//
// The edges are dimensions of the generator: strides of 0 and above 1, nested
// and empty tiles, numbers that types and attributes hide, an operand given
// twice, and indices that repeat or are out of range.

#ifndef LOCKSTEP_GENERATORS_THLO_PROGRAMWRITER_H
#define LOCKSTEP_GENERATORS_THLO_PROGRAMWRITER_H

#include "generators/FunctionWriter.h"

namespace lockstep::thlo {

/// A tile or a point of the function being written.
struct WrittenSet {
  std::string name, type;
  /// The sizes of its space.
  Ints extents;
};

/// `type` with no size hidden.
ValueType staticOf(ValueType type);

class ProgramWriter : public FunctionWriter {
public:
  ProgramWriter(Tape &tape, const Vocabulary &vocabulary, MLIRContext &context)
      : FunctionWriter(tape, context), vocabulary(vocabulary) {}

  Generated generate();

private:
  // ProgramWriter.cpp
  std::vector<std::string> drawPasses(size_t rank, bool isTiled);
  /// Any value of the type. It is an op's result while the budget lasts.
  Operand produce(const ValueType &type);
  Operand leaf(const ValueType &type);
  /// An init that gives only a shape.
  Operand blank(const ValueType &type);
  /// `value`, whose shape is static, as a value of `type`.
  Operand loosen(const Operand &value, const ValueType &type);
  /// A dimension of this size, which its type may hide.
  Dimension dimension(int64_t size);
  Dimensions dimensions(ArrayRef<int64_t> sizes);
  Ints anySizes(size_t rank, int64_t least);

  // Ops.cpp
  Operand writeThlo(StringRef name, ArrayRef<Operand> inputs,
                    const Operand &init, const Twine &attributes = "");
  Operand concatenate(const ValueType &type);
  Operand broadcast(const ValueType &type);
  Operand transpose(const ValueType &type);
  Operand gather(const ValueType &type);
  Operand scatter(const ValueType &type);
  /// A position in `table` for each position in `list`.
  Operand indices(ValueType::Kind kind, Ints list, ArrayRef<int64_t> table);
  Operand generic(const ValueType &type);

  // Sets.cpp
  /// A literal, a constant or an argument that stands for `value`.
  std::string number(int64_t value);
  std::string sizeList(const Dimensions &shape);
  /// Writes `%name = op type`.
  WrittenSet defineSet(std::string type, Ints extents, const Twine &op);
  /// A tile of this shape, or a point of this rank, `depth` ops from its space.
  WrittenSet set(const Dimensions &shape, bool isPoint, unsigned depth);
  WrittenSet subset(const Dimensions &shape, bool isPoint, unsigned depth);
  WrittenSet pickedSet(const Dimensions &shape, bool isPoint, unsigned depth);
  Operand read(const Operand &source, const WrittenSet &set,
               const ValueType &type);
  /// A tile of some larger tensor, or for a scalar type a point.
  Operand part(const ValueType &type);
  Operand parallel(const ValueType &type);

  const Vocabulary &vocabulary;
  /// How many more ops may make a tensor.
  unsigned budget = 0;
  /// Whether arguments have dynamic sizes, and whether they give offsets.
  bool hasOpenSizes = false, hasOpenNumbers = false;
  /// Whether a set may pass through a region, behind which no pass can see it.
  bool hidesSets = false;
  /// Set while indices are produced, as these must never be poison.
  bool avoidsPoison = false;
  SmallVector<Operand> values, answers;
};

} // namespace lockstep::thlo

#endif // LOCKSTEP_GENERATORS_THLO_PROGRAMWRITER_H
