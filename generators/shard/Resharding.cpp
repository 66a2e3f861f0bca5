// A tensor that goes from one sharding to the next, and nothing else.

#include "generators/shard/GridWriter.h"

namespace lockstep::shard {

namespace {
struct ChainWriter : GridWriter {
  using GridWriter::GridWriter;

  Generated generate() {
    ValueType type = anyTensor(tape.pick<size_t>({1, 2, 2, 2, 3}));
    if (tape.oneIn(12))
      type.shape[tape.below(type.rank())].isDynamic = true;
    // An argument has any contents. The others are partitioned by rules of
    // their own.
    bool isArgument = !type.isStatic() || !tape.oneIn(6);
    Operand value = isArgument ? argument(type)
                    : tape.oneIn(2)
                        ? constant(type)
                        : define(type, "tensor.empty() : " + type.str());
    unsigned numSteps = tape.pick<unsigned>({1, 1, 1, 2});
    std::string last = anySharding(type, /*isOrnate=*/true);
    for (unsigned step = 0; step < numSteps; ++step) {
      value = annotate(value, last, /*isForUsers=*/false);
      last = anySharding(type, /*isOrnate=*/true);
      value = annotate(value, last, /*isForUsers=*/true);
    }
    std::vector<std::string> passes;
    drawPass({{"shard-partition", 10, "func.func"},
              {"test-grid-resharding-partition",
               numSteps == 1 && isArgument ? 2U : 0U},
              {"canonicalize", 1}},
             tape, vocabulary, passes);
    return finishWith(value, std::move(passes));
  }
};
} // namespace

Generated generateResharding(Tape &tape, const Vocabulary &vocabulary,
                             MLIRContext &context) {
  return ChainWriter(tape, vocabulary, context).generate();
}

} // namespace lockstep::shard
