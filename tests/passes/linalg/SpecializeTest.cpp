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
  for (uint64_t program = 0; program < 3000; ++program) {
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
        numGenerics(folded.output) != 1 || numGenerics(theirs.output) != 0)
      continue;
    ++numCompared;
    if (numGenerics(compile("own", folded.output, specialize.str())) == 0)
      continue;
    // A wrong op can go unnoticed where its result is unspecified or not all
    // used.
    Result result = compare(folded.output, theirs.output);
    EXPECT_TRUE(result.verdict != Verdict::Proved ||
                StringRef(result.message).contains("unspecified") ||
                StringRef(folded.output).contains("tensor.extract"))
        << printOp(*parse(folded.output).op);
  }
  EXPECT_GT(numCompared, 200);
}

} // namespace
} // namespace lockstep
