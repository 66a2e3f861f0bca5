#include "dialects/linalg/Matchers.h"
#include "dialects/linalg/NamedOpTable.h"
#include "fuzzers/ProgramSource.h"
#include "oracles/Diff.h"
#include "tests/Harness.h"

#include "llvm/Support/SaveAndRestore.h"

namespace lockstep {
namespace {

Job generate(const Generator &generator, Tape tape,
             const std::string &compiler = "upstream") {
  Checker &checker = checkerFor(compiler);
  return ProgramSource(checker.compiler)
      .generate(generator, tape, *checker.context);
}

/// RapidCheck's own byte vectors are short and hold small numbers.
Tape drawTape() {
  return Tape(*rc::gen::scale(
      4, rc::gen::container<std::vector<uint8_t>>(rc::gen::resize(
             rc::kNominalSize, rc::gen::arbitrary<uint8_t>()))));
}

PROPERTY(Generators, AnyBytesGiveAValidAndDefinedProgram) {
  Job job = generate(drawFrom(ownGenerators()), drawTape());
  Checker &checker = checkerFor("own");
  Module module = parse(job.text);
  RC_ASSERT(
      !findDefect(module.functions[0].op, checker.effort, checker.solver));
}

struct Family : testing::TestWithParam<Generator> {};

TEST_P(Family, PassesTheVerifier) {
  constexpr int count = 5000;
  Checker &checker = checkerFor(GetParam().probe.empty() ? "upstream" : "own");
  int numRejected = 0;
  for (int program = 0; program < count; ++program)
    numRejected +=
        !checker.compiler
             .compile(
                 generate(GetParam(), {1, static_cast<uint64_t>(program)}).text,
                 {})
             .isDone();
  EXPECT_LE(numRejected, count / 1000);
}

TEST_P(Family, IsRepeatable) {
  EXPECT_EQ(generate(GetParam(), {7, 7}).text,
            generate(GetParam(), {7, 7}).text);
}

TEST_P(Family, GetsNoFindingFromOurPasses) {
  llvm::SaveAndRestore brief(checkerFor("own").effort.solverTimeout,
                             Milliseconds(30));
  for (uint64_t program = 0; program < 400; ++program) {
    Job job = generate(GetParam(), {2, program}, "own");
    Result result =
        checkerFor("own").check(job.text, job.pipeline).results.at(0);
    ASSERT_EQ(exitCodeOf(result.verdict), 0) << result.message << '\n'
                                             << job.pipeline.str() << '\n'
                                             << job.text;
  }
}

TEST_P(Family, IsReadAlikeByUsAndUpstreamEvenWhenDamaged) {
  for (uint64_t program = 0; program < 600; ++program) {
    Tape tape(3, program);
    std::string text = generate(GetParam(), tape).text;
    text = program % 3 == 0 ? text : damage(text, tape);
    for (const Disagreement &disagreement :
         diffDialects(text, checkerFor("upstream")))
      ASSERT_FALSE(disagreement.reason.empty()) << disagreement.message << '\n'
                                                << text;
  }
}

INSTANTIATE_TEST_SUITE_P(Generators, Family, testing::ValuesIn(ownGenerators()),
                         [](const auto &info) {
                           return info.param.family.str();
                         });

TEST(Generators, ACampaignTakesOnlyTheFamiliesThatItsCompilerHas) {
  auto choose = [](const std::string &compiler,
                   ArrayRef<std::string> families) {
    auto chosen = chooseGenerators(families, [&](StringRef probe) {
      return checkerFor(compiler).compiler.compile(probe, {}).isDone();
    });
    return chosen ? llvm::join(llvm::map_range(*chosen,
                                               std::mem_fn(&Generator::family)),
                               " ")
                  : toString(chosen.takeError());
  };
  EXPECT_TRUE(StringRef(choose("own", {})).contains("thlo"));
  EXPECT_TRUE(StringRef(choose("upstream", {})).contains("linalg"));
  EXPECT_FALSE(StringRef(choose("upstream", {})).contains("thlo"));
  EXPECT_TRUE(StringRef(choose("upstream", {})).contains("transform"));
  EXPECT_FALSE(StringRef(choose("own", {})).contains("transform"));
  EXPECT_EQ(choose("upstream", {"thlo"}),
            "the compiler lacks the dialects of the family 'thlo'; use "
            "--compiler=own");
}

TEST(TransformGenerator, WritesScriptsThatRunAndThatCanBeProved) {
  Checker &checker = checkerFor("upstream");
  llvm::SaveAndRestore brief(checker.effort.solverTimeout, Milliseconds(0));
  std::set<std::string> drawn, proved;
  for (uint64_t program = 0; program < 10'000; ++program) {
    Job job = generate(*cantFail(findGenerator("transform")), {1, program});
    std::string step = StringRef(job.text)
                           .rsplit("transform.structured.")
                           .second.split(' ')
                           .first.str();
    if (step.empty() || proved.contains(step))
      continue;
    drawn.insert(step);
    Result result = checker.check(job.text, job.pipeline).results.at(0);
    ASSERT_NE(result.verdict, Verdict::IllFormed) << result.message << job.text;
    if (result.verdict == Verdict::Proved)
      proved.insert(step);
  }
  EXPECT_GT(drawn.size(), 15U);
  EXPECT_EQ(drawn, proved);
}

TEST(LinalgGenerator, ReachesEveryOpKindAndTypeAndBothSidesOfEveryMatcher) {
  std::set<std::string> missing{
      "f16", "bf16", "f32",  "f64",   "i1",           "i5",     "i8",
      "i32", "i64",  "i128", "index", "complex<f32>", "memref", "dynamic"};
  Checker &checker = checkerFor("own");
  checker.context->loadDialect<linalg::LinalgDialect>();
  for (mlir::RegisteredOperationName name :
       checker.context->getRegisteredOperations())
    if (name.hasInterface<linalg::StructuredOp>() ||
        name.getStringRef() == "linalg.index")
      missing.insert(name.getStringRef().str());
  for (unsigned kind = 0; kind <= linalg::getMaxEnumValForKind(); ++kind)
    missing.insert(
        linalg::stringifyKind(static_cast<linalg::Kind>(kind)).str());
  for (StringRef matcher : {"copy", "fill", "broadcast", "transpose", "unary",
                            "binary", "contraction", "convolution"})
    missing.insert({text("{0} yes", matcher), text("{0} no", matcher)});

  for (uint64_t program = 0; program < 30'000 && !missing.empty(); ++program)
    parse(generate(*cantFail(findGenerator("linalg")), {4, program}).text)
        .op->walk([&](Operation *op) {
          missing.erase(op->getName().getStringRef().str());
          if (auto named = dyn_cast<linalg::NamedOp>(op);
              named && named.getKind())
            missing.erase(linalg::stringifyKind(*named.getKind()).str());
          for (Type type : isa<linalg::StructuredOp>(op)
                               ? TypeRange(op->getOperandTypes())
                               : TypeRange()) {
            missing.erase(text("{0}", mlir::getElementTypeOrSelf(type)));
            missing.erase(isa<MemRefType>(type) ? "memref"
                          : StringRef(text("{0}", type)).contains('?')
                              ? "dynamic"
                              : "");
          }
          MatcherAnswers answers;
          if (isa<linalg::GenericOp>(op))
            linalg::askMatchers(op, answers);
          for (StringRef line : llvm::split(answers.lines, '\n')) {
            auto [matcher, answer] = line.split(' ').second.split(' ');
            missing.erase(
                text("{0} {1}", matcher, answer == "no" ? "no" : "yes"));
          }
        });
  EXPECT_EQ(llvm::join(missing, ", "), "");
}

} // namespace
} // namespace lockstep
