#include "fuzzers/Steering.h"
#include "fuzzers/Targets.h"
#include "generators/Mutation.h"
#include "support/Files.h"
#include "tests/Harness.h"

namespace lockstep {
namespace {

struct Targets : testing::TestWithParam<StringRef> {};

TEST_P(Targets, PassTheirCorpus) {
  FuzzTarget target(GetParam(), "own");
  EXPECT_EQ(toString(target.run({})), "");
  auto paths = cantFail(listFolder("corpus/tapes/" + GetParam()));
  EXPECT_FALSE(paths.empty());
  for (const std::string &path : paths)
    EXPECT_EQ(toString(target.run(
                  llvm::arrayRefFromStringRef(cantFail(readFile(path))))),
              "")
        << path;
}

INSTANTIATE_TEST_SUITE_P(LibFuzzer, Targets, testing::ValuesIn(targetNames()),
                         [](const auto &info) { return info.param.str(); });

TEST(FuzzTarget, FailsOnAFaultOfTheCompiler) {
  FuzzTarget target("shard", "upstream");
  std::string message;
  for (uint64_t program = 0; program < 200 && message.empty(); ++program) {
    Tape tape(1, program);
    std::vector<uint8_t> bytes(256);
    std::ranges::generate(bytes, [&] { return tape.below(256); });
    message = toString(target.run(bytes));
  }
  EXPECT_TRUE(StringRef(message).starts_with("// RUN: mlir-opt")) << message;
}

PROPERTY(Tape, MakesTheSameProgramFromTheBytesThatItUsed) {
  const Generator &generator = drawFrom(ownGenerators());
  MLIRContext &context = *checkerFor("own").context;
  Tape first(drawSeed(), 0), second(drawSeed(), 1);
  std::string program = generator.generate(first, {}, context).text;
  second.prepend(first.used());
  RC_ASSERT(generator.generate(second, {}, context).text == program);
}

TEST(Mutation, ChangesOpsOperandsSizesAndTypes) {
  constexpr StringRef program = "%c = arith.subi %a, %b : tensor<4xi8>\n"
                                "return %c : tensor<4xi8>";
  std::set<StringRef> missing{"arith.maxui %a, %b", "%b, %a", "%a, %a",
                              "tensor<2xi8>\nreturn %c : tensor<2xi8>",
                              "tensor<4xi32>\nreturn %c : tensor<4xi32>"};
  for (uint64_t mutant = 0; mutant < 2000; ++mutant) {
    Tape tape(1, mutant);
    std::string text = mutateText(program, tape);
    std::erase_if(missing, [&](StringRef part) {
      return StringRef(text).contains(part);
    });
  }
  EXPECT_EQ(llvm::join(missing, " | "), "");
}

TEST(Steering, AvoidsOnlyThePassAndTheWordThatMeetInACrash) {
  auto job = [](const char *text, const char *pass) {
    return Job{text, cantFail(Pipeline::parse(pass))};
  };
  Job bad = job("any.op rare.op", "p"), good = job("any.op", "p");
  Report crash{.results = {{Verdict::Crash}}, .numPasses = 1};
  Steering steering;
  steering.learn(bad, crash);
  EXPECT_EQ(steering.shareOf(bad), 1);
  for (int i = 0; i < 50; ++i) {
    steering.learn(bad, crash);
    steering.learn(good, {{{Verdict::Proved}}});
  }
  EXPECT_EQ(steering.shareOf(bad), 1.0 / 8);
  EXPECT_EQ(steering.shareOf(good), 1);
  EXPECT_EQ(steering.shareOf(job("any.op rare.op", "q")), 1);
}

/// How many of 1,000 faults that look alike are reduced.
int countAdmitted(Sieve &sieve, int programsPerFault) {
  int admitted = 0;
  for (int fault = 0; fault < 1000; ++fault) {
    for (int program = 0; program < programsPerFault; ++program)
      sieve.countProgram();
    admitted += sieve.admits({Verdict::Miscompile, "p", {"a"}});
  }
  return admitted;
}

TEST(Sieve, AdmitsFewOfALooksRepeats) {
  Sieve sieve;
  int admitted = countAdmitted(sieve, /*programsPerFault=*/1000);
  EXPECT_GT(admitted, 10);
  EXPECT_LT(admitted, 40);
}

TEST(Sieve, WithoutCreditAdmitsOnlyWhatIsNew) {
  Sieve sieve;
  EXPECT_EQ(countAdmitted(sieve, /*programsPerFault=*/0), 1);
  EXPECT_TRUE(sieve.admits({Verdict::Miscompile, "q", {"a"}}));
  EXPECT_TRUE(sieve.admits({Verdict::Miscompile, "p", {"a", "b"}}));
  EXPECT_FALSE(sieve.admits({Verdict::Miscompile, "p", {"b"}}));
}

} // namespace
} // namespace lockstep
