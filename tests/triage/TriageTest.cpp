#include "tests/Harness.h"
#include "triage/Reducer.h"

namespace lockstep {
namespace {

std::string idOfCrash(StringRef stack) {
  return Cause::ofSymptom(
             {.verdict = Verdict::Crash, .pass = "p", .stack = stack.str()})
      .id();
}

TEST(Cause, IgnoresSharedFramesAndTemplateArguments) {
  std::string id =
      idOfCrash("mlir::Value::getType() const\nbool (anonymous "
                "namespace)::Fold<int>::run(int) const\nmlir::drive()");
  EXPECT_EQ(
      id, idOfCrash("llvm::cast<X>(Y)\nbool (anonymous "
                    "namespace)::Fold<long>::run(long) const\nmlir::drive()"));
  EXPECT_NE(
      id, idOfCrash(
              "mlir::Value::getType() const\nOther::run(int)\nmlir::drive()"));
  // Findings are stored under this name, so it must never change by accident.
  EXPECT_EQ(id, "crash-p-fold-run-drive-78899e");
}

TEST(Cause, IgnoresTheNumbersAndTypesOfAMessage) {
  auto idOf = [](const char *symptom) {
    return Cause::ofSymptom({.verdict = Verdict::InvalidOutput,
                             .pass = "p",
                             .symptom = symptom})
        .id();
  };
  EXPECT_EQ(idOf("'a.b' op operand #0 has size 3 ('f32')"),
            idOf("'a.c' op operand #1 has size 12 ('i8')"));
  EXPECT_NE(idOf("'a.b' op operand #0 has size 3"),
            idOf("'a.b' op operand #0 is null"));
}

/// A zero-extending matmul, which upstream makes sign-extending, amid other
/// ops.
Fault faultAmid(StringRef type) {
  Job job{text(R"(
    func.func @other() {{ return }
    func.func @f(%a: tensor<4x4xi8>, %b: tensor<4x4xi8>, %c: tensor<4x4x{0}>) -> (tensor<4x4x{0}>, tensor<4x4xi8>) {{
      %t = linalg.transpose ins(%a : tensor<4x4xi8>) outs(%b : tensor<4x4xi8>) permutation = [1, 0]
      %p = linalg.matmul {{cast = #linalg.type_fn<cast_unsigned>} ins(%t, %b : tensor<4x4xi8>, tensor<4x4xi8>) outs(%c : tensor<4x4x{0}>) -> tensor<4x4x{0}>
      %s = linalg.add ins(%p, %c : tensor<4x4x{0}>, tensor<4x4x{0}>) outs(%c : tensor<4x4x{0}>) -> tensor<4x4x{0}>
      return %s, %t : tensor<4x4x{0}>, tensor<4x4xi8>
    })",
               type),
          cantFail(Pipeline::parse("cse,linalg-generalize-named-ops,linalg-"
                                   "specialize-generic-ops,canonicalize"))};
  Checker &checker = checkerFor("upstream");
  return reduce({job, checker.check(job.text, job.pipeline)}, checker,
                [] { return false; });
}

TEST(Reducer, LeavesOneOpAndOnePass) {
  Fault fault = faultAmid("i64");
  EXPECT_EQ(fault.job.pipeline.str(),
            "builtin.module(linalg-specialize-generic-ops)");
  EXPECT_EQ(fault.result().verdict, Verdict::Miscompile);
  StringRef program = fault.job.text;
  EXPECT_EQ(program.count("func.func"), 1U);
  EXPECT_EQ(program.count(" outs("), 1U);
  EXPECT_TRUE(program.contains("-> tensor<1x1xi32>")) << program.str();
}

TEST(Reducer, BringsOneFaultInTwoGuisesToOneCause) {
  Checker &checker = checkerFor("upstream");
  EXPECT_EQ(Cause::of(faultAmid("i64"), checker).id(),
            Cause::of(faultAmid("f32"), checker).id());
}

} // namespace
} // namespace lockstep
