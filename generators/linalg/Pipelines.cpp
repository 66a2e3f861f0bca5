// Drawing passes that have something to do on a program.

#include "generators/Passes.h"
#include "generators/linalg/ProgramWriter.h"

namespace lockstep::linalg {

static std::string anyMorph(Tape &tape,
                            const ProgramWriter::Contents &contents) {
  std::array<StringRef, 4> directions{"named-to-generic", "generic-to-named",
                                      "named-to-category",
                                      "category-to-generic"};
  unsigned first = tape.weighted(
      {contents.hasNamed ? 1U : 0U, 1U + 2 * contents.hasGeneric,
       contents.hasPointwise ? 4U : 0U, contents.hasElementwise ? 2U : 0U});
  unsigned second = tape.oneIn(8) ? tape.below(directions.size()) : first;
  auto [low, high] = std::minmax(first, second);
  return text("linalg-morph-ops{{{0}{1}{2}}", directions[low],
              low == high ? "" : " ", low == high ? "" : directions[high]);
}

/// Upstream has many patterns that only a test pass runs, or a user's own pass.
static PassChoice anyPatternSet(Tape &tape,
                                const ProgramWriter::Contents &contents) {
  constexpr const char *fusion = "test-linalg-elementwise-fusion-patterns",
                       *linalg = "test-linalg-transform-patterns",
                       *tensor = "test-tensor-transform-patterns";
  SmallVector<std::pair<StringRef, StringRef>> sets;
  if (contents.hasNamed && contents.hasUnitDimension)
    sets.append({{"test-linalg-rank-reduce-contraction-ops", ""}});
  if (contents.hasGeneric)
    sets.append({{fusion, "collapse-dimensions-control=0,1"},
                 {fusion, "collapse-dimensions-control=1,2"},
                 {linalg, "test-erase-unused-operands-and-results"},
                 {linalg, "test-erase-unnecessary-inputs"},
                 {"test-linalg-decompose-ops", ""}});
  if (contents.hasGeneric && contents.numOps > 1)
    sets.append({{fusion, "fuse-multiuse-producer"}});
  if (contents.hasTensorOps)
    sets.append({{fusion, "fuse-with-reshape-by-expansion"},
                 {fusion, "fuse-with-reshape-by-collapsing"},
                 {linalg, "test-bubble-up-extract-slice-op-pattern"},
                 {linalg, "test-swap-subtensor-padtensor"},
                 {linalg, "test-swap-extract-slice-with-fill-pattern"},
                 {linalg, "test-decompose-pad-tensor"},
                 {"test-linalg-pad-fusion", ""},
                 {tensor, "test-reassociative-reshape-folding"},
                 {tensor, "test-expand-shape-bubbling"},
                 {tensor, "test-fold-consecutive-insert-extract-slice"}});
  if (sets.empty() || contents.isOnBuffers)
    return {"", 0};
  auto [pass, option] = tape.pick(sets);
  return {option.empty() ? pass.str() : text("{0}{{{1}}", pass, option),
          contents.hasTensorOps ? 16U : 6U, "func.func"};
}

std::vector<std::string> drawPasses(const ProgramWriter::Contents &initial,
                                    Tape &tape, const Vocabulary &vocabulary) {
  ProgramWriter::Contents contents = initial;
  std::vector<std::string> passes;
  for (unsigned left = tape.pick<unsigned>({1, 1, 2, 2, 3}); left > 0; --left) {
    auto when = [](bool applies, unsigned weight) {
      return applies ? weight : 0;
    };
    bool isOnTensors = !contents.isOnBuffers;
    drawPass(
        {{"linalg-generalize-named-ops", when(contents.hasNamed, 8)},
         {"linalg-specialize-generic-ops", when(contents.hasGeneric, 14)},
         {anyMorph(tape, contents), 4},
         {"linalg-fold-into-elementwise",
          when(contents.hasElementwise && contents.hasMove && isOnTensors, 20)},
         {"canonicalize", 5},
         {"cse", 1},
         {"linalg-fuse-elementwise-ops",
          when(contents.hasGeneric && isOnTensors,
               contents.numOps > 1 ? 12 : 2)},
         {"linalg-fold-unit-extent-dims",
          when(contents.hasGeneric && contents.hasUnitDimension, 6)},
         {"linalg-fold-unit-extent-dims{use-rank-reducing-slices}",
          when(contents.hasGeneric && contents.hasUnitDimension, 3)},
         {"linalg-inline-scalar-operands",
          when(contents.hasGeneric && isOnTensors, 1)},
         {"convert-elementwise-to-linalg",
          when(contents.hasTensorArithmetic, 12)},
         {"one-shot-bufferize{bufferize-function-boundaries}",
          when(isOnTensors, 1)},
         anyPatternSet(tape, contents),
         {"simplify-depthwise-conv",
          when(contents.hasNamed && contents.hasUnitDimension && isOnTensors,
               1)},
         {"fold-tensor-subset-ops", when(contents.hasTensorOps, 1)},
         {"resolve-shaped-type-result-dims", when(isOnTensors, 1)},
         {"arith-expand", when(contents.hasGeneric, 1)},
         {"int-range-optimizations", when(contents.hasGeneric, 1)},
         {"convert-linalg-to-loops", when(contents.isOnBuffers, 4)},
         {"convert-linalg-to-affine-loops", when(contents.isOnBuffers, 1)},
         {"convert-linalg-to-parallel-loops", when(contents.isOnBuffers, 1)}},
        tape, vocabulary, passes);

    // What the next pass will find, roughly.
    StringRef last = passes.empty() ? "" : StringRef(passes.back());
    contents.hasGeneric |= last.contains("generalize") ||
                           last.contains("to-generic") ||
                           last.contains("to-linalg");
    contents.hasNamed = !last.contains("generalize") &&
                        (contents.hasNamed || last.contains("specialize") ||
                         last.contains("to-named"));
    contents.hasElementwise |= last.contains("to-category");
    contents.isOnBuffers |= last.contains("bufferize");
  }
  return passes;
}

} // namespace lockstep::linalg
