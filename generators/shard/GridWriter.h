// Programs on a grid come in three sorts: annotated programs, chains of
// reshardings, and programs that each device runs. Wrong code can look right on
// a grid of equal sizes, so most grids are not.

#ifndef LOCKSTEP_GENERATORS_SHARD_GRIDWRITER_H
#define LOCKSTEP_GENERATORS_SHARD_GRIDWRITER_H

#include "generators/Passes.h"
#include "generators/ScalarWriter.h"

namespace lockstep::shard {

class GridWriter : public FunctionWriter {
public:
  GridWriter(Tape &tape, const Vocabulary &vocabulary, MLIRContext &context);

protected:
  /// Some of the grid's axes, in some order.
  Ints anyAxes();
  int64_t sizeOf(ArrayRef<int64_t> axes) const;
  /// A size that some axes divide, and that keeps `shape` small.
  Dimension anyDimension(const Dimensions &shape);
  ValueType anyTensor(size_t rank);

  /// Writes a sharding that suits `type`.
  std::string anySharding(const ValueType &type, bool isOrnate);
  Operand annotate(const Operand &value, const std::string &sharding,
                   bool isForUsers);

  Generated finishWith(ArrayRef<Operand> results,
                       std::vector<std::string> passes) const;

  const Vocabulary &vocabulary;
  Ints grid;
  /// The axis whose size the grid's type hides, or -1.
  int64_t dynamicAxis = -1;

private:
  std::string anyHalos(ArrayRef<Ints> split, const ValueType &type);
  std::string anyOffsets(ArrayRef<Ints> split, const ValueType &type);
};

Generated generateAnnotated(Tape &tape, const Vocabulary &vocabulary,
                            MLIRContext &context);
Generated generateResharding(Tape &tape, const Vocabulary &vocabulary,
                             MLIRContext &context);
Generated generateSpmd(Tape &tape, const Vocabulary &vocabulary,
                       MLIRContext &context);

/// `[[0], [], [2, 1]]`.
std::string spellSplit(ArrayRef<Ints> split);

} // namespace lockstep::shard

#endif // LOCKSTEP_GENERATORS_SHARD_GRIDWRITER_H
