// The interpreter against upstream's machine code.

#include "oracles/Execution.h"
#include "oracles/Diff.h"
#include "tests/audit/Audit.h"

namespace lockstep {
namespace {

TEST(Audit, GeneratedProgramsMeanWhatTheirMachineCodeComputes) {
  int64_t count = 40 * auditScale();
  for (StringRef family : {"linalg", "thlo"}) {
    int64_t numAgreeing = 0;
    for (int64_t program : llvm::seq(count)) {
      Job job = auditedProgram(family, program);
      for (const Disagreement &disagreement :
           diffExecution(job.text, job.pipeline, checkerFor("own"),
                         checkerFor("upstream"), numAgreeing))
        EXPECT_FALSE(disagreement.reason.empty())
            << disagreement.message << '\n'
            << job.text;
    }
    EXPECT_GE(numAgreeing, count * 3 / 4);
    llvm::errs() << text("{0}: {1} of {2} programs ran and agreed\n", family,
                         numAgreeing, count);
  }
}

TEST(Audit, OtherMachineCodeIsNoticed) {
  auto program = [](StringRef op) {
    return parse(text(R"(
      func.func @f(%a: memref<2xbf16>, %x: i5) -> (i5, bf16) {{
        %c1 = arith.constant 1 : index
        %old = memref.load %a[%c1] : memref<2xbf16>
        %new = {0} %old, %old : bf16
        memref.store %new, %a[%c1] : memref<2xbf16>
        return %x, %old : i5, bf16
      })",
                      op));
  };
  Module sum = program("arith.addf"), product = program("arith.mulf");
  auto against = [&](const Module &module) {
    return compareWithExecution(sum.functions[0].op, module.functions[0].op,
                                checkerFor("upstream"))
        .value_or("");
  };
  EXPECT_EQ(against(sum), "");
  EXPECT_TRUE(StringRef(against(product))
                  .starts_with("argument %arg0 of @f at [1]: ours "))
      << against(product);
}

} // namespace
} // namespace lockstep
