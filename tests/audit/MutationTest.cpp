// Damages the outputs of our passes, and sees whether the checker notices.

#include "tests/audit/Audit.h"
#include "tests/audit/Mutators.h"

#include "llvm/Support/Regex.h"

namespace lockstep {
namespace {

using namespace std::chrono_literals;

/// What became of one mutator's mutants.
struct Score {
  int64_t total() const {
    return caught + contested + proved + tested + escaped;
  }

  const Mutator &mutator;
  llvm::Regex pattern{mutator.pattern};
  int64_t caught = 0, contested = 0, proved = 0, tested = 0, escaped = 0;
};

/// A program, and what our passes make of it. It is their last stage, if they
/// have to be checked in stages.
std::pair<std::string, std::string> compileRightly(const Job &job) {
  size_t first =
      needsStages(*parse(job.text).op) ? job.pipeline.passes.size() - 1 : 0;
  std::string source =
      compile("own", job.text, job.pipeline.slice(0, first).str());
  return {source, compile("own", job.text, job.pipeline.str())};
}

class Mutation : public testing::TestWithParam<Generator> {
protected:
  /// Damages one of the lines of `output` that the mutator applies to.
  void mutate(Score &score, StringRef source, StringRef output, Tape &tape);

  Result compare(StringRef source, StringRef mutant, Effort effort) {
    effort.explains = false;
    checker.effort = effort;
    return checker.compare(source, mutant).results.at(0);
  }

  Checker checker{checkerFor("own").compiler, {}};
};

void Mutation::mutate(Score &score, StringRef source, StringRef output,
                      Tape &tape) {
  SmallVector<StringRef> lines;
  for (StringRef line : llvm::split(output, '\n'))
    if (score.pattern.match(line))
      lines.push_back(line);
  if (lines.empty())
    return;
  StringRef line = tape.pick(lines);
  std::string changed = score.pattern.sub(score.mutator.replacement, line),
              mutant = (output.take_front(line.data() - output.data()) +
                        changed + output.drop_front(line.end() - output.data()))
                           .str();
  if (changed == line ||
      Module::read(mutant, ownRelease, *checker.context).anyComplaint())
    return;

  // Most verdicts need little of the effort that `lockstep check` has.
  Effort quick{.solverTimeout = 100ms};
  Result result = compare(source, mutant, quick);
  std::optional<Result> escape;
  if (exitCodeOf(result.verdict) == 0) {
    unsigned numTrials =
        result.verdict == Verdict::Tested && auditScale() > 1 ? 2000 : 50;
    if (Result again = compare(
            source, mutant,
            {.numTrials = numTrials, .maxProofSteps = 0, .solverTimeout = 0ms});
        isFinding(again.verdict)) {
      EXPECT_EQ(result.verdict, Verdict::Tested) << "a false proof: " << mutant;
      escape = again;
      result = compare(source, mutant, Effort());
    }
  }
  if (result.verdict == Verdict::Unsupported)
    return;
  // Only the damage may be to blame.
  if (exitCodeOf(result.verdict) != 0) {
    ASSERT_EQ(exitCodeOf(compare(source, output, quick).verdict), 0)
        << output.str();
  }
  ASSERT_TRUE(result.verdict == Verdict::Miscompile ||
              result.verdict == Verdict::Contested ||
              exitCodeOf(result.verdict) == 0)
      << result.message << '\n'
      << mutant;
  ++(result.verdict == Verdict::Miscompile  ? score.caught
     : result.verdict == Verdict::Contested ? score.contested
     : escape                               ? score.escaped
     : result.verdict == Verdict::Tested    ? score.tested
                                            : score.proved);
  if (exitCodeOf(result.verdict) == 0 && (escape || auditScale() > 1))
    llvm::errs() << text("{0}: {1}: {2}: {3}\n- {4}\n+ {5}\n{6}\n",
                         escape ? "escaped" : "survivor", score.mutator.name,
                         nameOf(result.verdict), result.message, line.ltrim(),
                         StringRef(changed).ltrim(), mutant);
}

TEST_P(Mutation, EachKindOfDamageIsCaught) {
  std::vector<Score> scores;
  for (const Mutator &mutator : mutators())
    if (mutator.family == GetParam().family)
      scores.push_back({mutator});
  ASSERT_FALSE(scores.empty());
  auto isOpen = [](const Score &score) {
    return score.caught + score.contested == 0 || score.total() < auditScale();
  };
  for (int64_t program = 0;
       program < 4000 + 200 * auditScale() && llvm::any_of(scores, isOpen);
       ++program) {
    auto [source, output] =
        compileRightly(auditedProgram(GetParam().family, program));
    Tape tape(/*seed=*/2, program);
    for (Score &score : scores)
      if (isOpen(score))
        mutate(score, source, output, tape);
  }
  for (const Score &score : scores) {
    EXPECT_GT(score.caught + score.contested, 0) << score.mutator.name.str();
    EXPECT_EQ(score.escaped, 0) << score.mutator.name.str();
    if (auditScale() > 1)
      llvm::errs() << text("score: {0}: {1}: {2} caught, {3} contested, {4} "
                           "proved harmless, {5} tested, {6} escaped\n",
                           score.mutator.family, score.mutator.name,
                           score.caught, score.contested, score.proved,
                           score.tested, score.escaped);
  }
}

INSTANTIATE_TEST_SUITE_P(Audit, Mutation, testing::ValuesIn(ownGenerators()),
                         [](const auto &info) {
                           return info.param.family.str();
                         });

} // namespace
} // namespace lockstep
