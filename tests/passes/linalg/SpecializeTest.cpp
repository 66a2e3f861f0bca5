#include "generators/Generator.h"
#include "tests/Harness.h"

namespace lockstep {
namespace {

TEST(Specialize, NamesAtLeastWhatUpstreamNamesCorrectly) {
  Pipeline specialize =
      cantFail(Pipeline::parse("linalg-specialize-generic-ops"));
  auto numGenerics = [](StringRef text) {
    return text.count("\"linalg.generic\"");
  };
  int numCompared = 0;
  for (uint64_t program = 0; program < 1500; ++program) {
    Tape tape(5, program);
    std::string text =
        linalg::generate(tape, {}, *checkerFor("own").context).text;
    // Upstream's driver also folds, which is not what is being compared.
    Outcome folded =
        checkerFor("upstream")
            .compiler.compile(text,
                              cantFail(Pipeline::parse(
                                  "linalg-generalize-named-ops,canonicalize")));
    Outcome theirs =
        checkerFor("upstream").compiler.compile(folded.output, specialize);
    if (!folded.isDone() || !theirs.isDone() ||
        numGenerics(theirs.output) == numGenerics(folded.output))
      continue;
    ++numCompared;
    if (numGenerics(compile("own", folded.output, specialize.str())) >
        numGenerics(theirs.output))
      EXPECT_NE(compare(folded.output, theirs.output).verdict, Verdict::Proved)
          << printOp(*parse(folded.output).op);
  }
  EXPECT_GT(numCompared, 300);
}

} // namespace
} // namespace lockstep
