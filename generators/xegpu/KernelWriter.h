// Kernels are written backwards: a store asks for a vector with some layout,
// and whatever makes it asks for operands whose layouts agree. Each store has
// memory of its own, so nothing races.

#ifndef LOCKSTEP_GENERATORS_XEGPU_KERNELWRITER_H
#define LOCKSTEP_GENERATORS_XEGPU_KERNELWRITER_H

#include "generators/FunctionWriter.h"
#include "generators/xegpu/Spread.h"

namespace lockstep::xegpu {

/// A vector that is asked for.
struct Want {
  Want with(Spread other) const { return {std::move(other), element}; }
  Want with(Type other) const { return {spread, other}; }
  ValueType type() const;
  bool operator==(const Want &) const = default;

  Spread spread;
  Type element;
};

class KernelWriter : FunctionWriter {
public:
  KernelWriter(Tape &tape, const Vocabulary &vocabulary, MLIRContext &context)
      : FunctionWriter(tape, context), vocabulary(vocabulary) {}

  Generated generate();

private:
  /// Gives nothing where it does not apply.
  using Maker = std::optional<Operand> (KernelWriter::*)(const Want &);
  using Made = std::optional<Operand>;

  // KernelWriter.cpp
  void writeStores(const Style &style);
  void writeRange(Style style, int64_t first);
  Operand produce(const Want &want);
  /// Writes `%v = head {layout} : types`.
  Operand vectorOp(const Want &want, const Twine &head,
                   const Twine &types = "");
  /// Writes the ops of a block, whose values are then out of reach.
  void inBlock(function_ref<void()> writeOps);
  Made forLoop(const Want &want), whileLoop(const Want &want),
      branch(const Want &want), reuse(const Want &want);

  // Computations.cpp
  Operand dense(const Want &want, const Twine &contents);
  Operand splatOf(const Want &want, int64_t value);
  Operand tableOf(const Want &want,
                  function_ref<int64_t(ArrayRef<int64_t>)> valueAt);
  Operand steps(const Want &want, int64_t dim);
  /// For an op that is spelled `op %source more : From to To`.
  Operand reshape(const Want &want, const Twine &op, const Operand &source,
                  const Twine &more = "");
  Operand cast(Want from, Operand value, const Want &to);
  Operand combine(const Want &want, const Operand &a, const Operand &b);
  Operand mask(const Want &want, bool isFull);
  Made splat(const Want &want), table(const Want &want),
      scalar(const Want &want), position(const Want &want),
      pointwise(const Want &want), convert(const Want &want),
      choice(const Want &want), broadcast(const Want &want),
      transpose(const Want &want), shapeCast(const Want &want),
      reduction(const Want &want), dpas(const Want &want),
      relayout(const Want &want);

  // Memory.cpp
  struct Access {
    /// The operands and attributes, and their types.
    std::string operands, types;
  };
  std::string addArgument(const std::string &type);
  std::string offset(bool mayBeAny);
  Access block(const Want &want);
  Access chunks(const Want &want, bool isFull);
  Operand load(StringRef op, const Access &access, const Want &want);
  std::string matrixType(const Want &want, int64_t margin);
  void storeMatrix(const Want &want, const std::string &place,
                   const std::string &type);
  void store(const Want &want);
  Made loadBlock(const Want &want), gather(const Want &want),
      viaSharedMemory(const Want &want);

  /// Whether to write what upstream 22 declines, and our pass does not.
  bool isAmbitious(unsigned odds = 2) {
    return hasAmbitions && tape.oneIn(odds);
  }

  bool mayBroadcastTo(const Want &want) {
    return want.spread.isRegular() || isAmbitious();
  }

  const Vocabulary &vocabulary;
  bool hasAmbitions = false, usesGrid = false;
  /// Whether all subgroups get here, whatever the input.
  bool mayWait = true;
  /// How many more ops may have operands.
  int budget = 0;
  std::vector<std::pair<Want, Operand>> reachable;
  /// Those of the loops that are open. Each stays below 3.
  SmallVector<std::string> counters;
  SmallVector<std::string> parameters, attributions;
};

} // namespace lockstep::xegpu

#endif // LOCKSTEP_GENERATORS_XEGPU_KERNELWRITER_H
