// Linalg programs are written from the result backwards: ask for a value of
// some type, and get an op that gives it, whose operands are asked for in turn.
//
// Bugs sit at the edges, so the edges are dimensions of the generator: square
// shapes, unit and empty dimensions, a value used twice, mixed types, non-zero
// accumulators, and ops that almost are what a matcher looks for.

#ifndef LOCKSTEP_GENERATORS_LINALG_PROGRAMWRITER_H
#define LOCKSTEP_GENERATORS_LINALG_PROGRAMWRITER_H

#include "dialects/linalg/NamedBody.h"
#include "generators/ScalarWriter.h"

namespace lockstep::linalg {

/// The loops of an op that is being made up. The last map is the init's.
struct Nest {
  SmallVector<AffineMap> maps;
  SmallVector<Iterator> iterators;
};

/// A row of the table, fitted to a result type.
struct Instance {
  const NamedOpRow *row;
  NamedOpOptions options;
  NamedBody body;
  Nest nest;
  /// For each input, whether it is a scalar.
  SmallVector<bool> isScalar;
  /// Whether it is undefined for a second input of zero.
  bool divides;
};

class ProgramWriter : public FunctionWriter {
public:
  ProgramWriter(Tape &tape, const Vocabulary &vocabulary, MLIRContext &context);

  Generated generate();

  /// What the program holds, so that passes can be drawn that apply to it.
  struct Contents {
    bool hasNamed = false, hasGeneric = false, hasPointwise = false;
    bool hasElementwise = false, hasMove = false, hasTensorArithmetic = false;
    bool hasUnitDimension = false, hasTensorOps = false;
    unsigned numOps = 0;
    bool isOnBuffers = false;
  };

private:
  /// Each writes an op whose result has the given type, or nothing if it
  /// cannot.
  using Maker = std::optional<Operand> (ProgramWriter::*)(const ValueType &);

  // ProgramWriter.cpp
  Operand produce(const ValueType &type);
  Operand operand(const ValueType &type);
  Operand init(const ValueType &type, bool isRead);
  Dimension anyDimension();
  /// Adds dimensions until `shape` has `rank`, keeping the volume small.
  Dimensions extend(Dimensions shape, size_t rank);
  Type inputElement(Type output);
  /// The types of all operands, given that the last is `result`.
  SmallVector<ValueType> operandTypes(const Nest &nest,
                                      const ValueType &result);
  /// `writeStructured`, for the last init's result.
  Operand writeOp(const Twine &head, ArrayRef<Operand> inputs,
                  ArrayRef<Operand> inits, const Twine &tail,
                  bool spellsResults = true);

  // Maps.cpp
  AffineMap anyInitMap(const ValueType &type, unsigned numReductions);
  AffineMap anyInputMap(unsigned numLoops);
  AffineMap shuffled(AffineMap map);
  void disturbMaps(Nest &nest);

  // NamedOps.cpp
  std::optional<Instance> instantiate(const ValueType &type,
                                      ArrayRef<Family> families);
  void chooseMaps(Instance &instance, const ValueType &type);
  SmallVector<Operand> inputsOf(const Instance &instance,
                                const ValueType &type);
  std::optional<Operand> writeNamed(const ValueType &type,
                                    ArrayRef<Family> families);
  std::optional<Operand> makePointwise(const ValueType &type);
  std::optional<Operand> makeCopyOrFill(const ValueType &type);
  std::optional<Operand> makeReducing(const ValueType &type);
  std::optional<Operand> makeTranspose(const ValueType &type);
  std::optional<Operand> makeBroadcast(const ValueType &type);

  // Bodies.cpp
  Operand writeGeneric(const Nest &nest, ArrayRef<Operand> inputs,
                       ArrayRef<Operand> inits, const ScalarWriter &body,
                       ArrayRef<Operand> yielded);
  std::optional<Operand> makeGeneric(const ValueType &type);
  std::optional<Operand> makeMap(const ValueType &type);
  std::optional<Operand> makeReduce(const ValueType &type);

  // NearMisses.cpp
  std::optional<Operand> makeNearMiss(const ValueType &type);

  // TensorOps.cpp
  std::optional<Operand> makeCast(const ValueType &type);
  std::optional<Operand> makeSlice(const ValueType &type);
  std::optional<Operand> makeInsert(const ValueType &type);
  std::optional<Operand> makeReshape(const ValueType &type);
  std::optional<Operand> makePad(const ValueType &type);
  std::optional<Operand> makeConcat(const ValueType &type);
  std::optional<Operand> makeArithmetic(const ValueType &type);
  /// Sometimes narrows a result down to one of its elements or sizes.
  Operand observe(const Operand &result);

  const Vocabulary &vocabulary;
  Contents contents;
  SmallVector<Operand> pool;
  unsigned opsLeft;
  /// The size of all dimensions, or 0 if they vary.
  int64_t squareSize;
  bool hasDynamicSizes;
};

std::vector<std::string> drawPasses(const ProgramWriter::Contents &contents,
                                    Tape &tape, const Vocabulary &vocabulary);

/// `map` with the index at `position` and the next one exchanged.
AffineMap swapped(AffineMap map, unsigned position);

/// What stands between a named op's name and its operands.
std::string spellAttributes(const NamedOpRow &row,
                            const NamedOpOptions &options);

/// `[affine_map<...>, ...]`.
std::string spell(ArrayRef<AffineMap> maps);

} // namespace lockstep::linalg

#endif // LOCKSTEP_GENERATORS_LINALG_PROGRAMWRITER_H
