#include "generators/Generator.h"
#include "oracles/InputSource.h"
#include "tests/Harness.h"

namespace lockstep {
namespace {

TEST(LoopNest, ComputesOneElementOfAHugeMatmulAlone) {
  Module module = parse(R"(
    !matrix = tensor<8192x8192xi64>
    func.func @f(%a: !matrix, %b: !matrix, %c: !matrix) -> !matrix {
      %r = linalg.matmul ins(%a, %b : !matrix, !matrix) outs(%c : !matrix) -> !matrix
      return %r : !matrix
    })");
  constexpr int64_t n = 8192;
  Type i64 = IntegerType::get(module.op->getContext(), 64);
  int64_t numReads = 0;
  auto matrix = [&](Term (*element)(Term, Term)) {
    return Tensor(toIndex({n, n}), i64, [&, element](IndexRef at) {
      ++numReads;
      return Scalar(element(at[0], at[1]));
    });
  };
  Subject subject(module.functions[0].op);
  lockstep::Run run =
      subject.run({{matrix([](Term i, Term k) { return i + k; }),
                    matrix([](Term, Term j) { return j; }),
                    matrix([](Term i, Term j) { return i - j; })}});
  constexpr int64_t i = 8191, j = 77;
  EXPECT_EQ(run.outputs[0].at(toIndex({i, j})).value.toInt(),
            i - j + j * (n * i + n * (n - 1) / 2));
  EXPECT_EQ(numReads, 2 * n + 1);
}

PROPERTY(LoopNest, GivesTheSameInOrderAndOnDemand) {
  Checker &checker = checkerFor("own");
  Tape tape(drawSeed(), 0);
  Module module = parse(linalg::generate(tape, {}, *checker.context).text);
  Subject subject(module.functions[0].op);
  Input input = InputSource(subject, nullptr, checker.effort, checker.solver)
                    .findDefined();
  Run eager = subject.run(input),
      lazy = subject.run(input, {.maxEagerSteps = -1});
  RC_ASSERT(!lazy.undefined);
  for (auto [output, value] : llvm::enumerate(eager.outputs))
    RC_ASSERT(
        toString(value, subject.outputs[output].type, 1000) ==
        toString(lazy.outputs[output], subject.outputs[output].type, 1000));
}

} // namespace
} // namespace lockstep
