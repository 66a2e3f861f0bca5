#include "compilers/TestFile.h"
#include "tests/Harness.h"

namespace lockstep {
namespace {

std::string reprint(StringRef text) {
  Expected<Pipeline> pipeline = Pipeline::parse(text);
  return pipeline ? pipeline->str() : toString(pipeline.takeError());
}

TEST(Pipeline, TakesNestedPassesApart) {
  EXPECT_EQ(reprint("builtin.module( func.func(a, b{x={1,2} y}), c )"),
            "builtin.module(func.func(a),func.func(b{x={1,2} y}),c)");
  EXPECT_EQ(reprint("a,b"), "builtin.module(a,b)");
  EXPECT_EQ(reprint("builtin.module()"), "builtin.module()");
}

TEST(Pipeline, SaysWhatIsWrong) {
  EXPECT_EQ(reprint("a(b"),
            "cannot read the pipeline 'a(b': a '(' is not closed");
  EXPECT_EQ(reprint("a{b"),
            "cannot read the pipeline 'a{b': a '{' is not closed");
  EXPECT_EQ(reprint("a)"), "cannot read the pipeline 'a)': unexpected ')'");
}

TEST(Pipeline, QuotesForAShell) {
  EXPECT_EQ(shellQuote("a/b.mlir"), "a/b.mlir");
  EXPECT_EQ(shellQuote("it's $(x)"), R"sh('it'\''s $(x)')sh");
  EXPECT_EQ(shellQuote("--p=a(b)"), "--p='a(b)'");
}

std::string pipelinesOf(StringRef text, size_t chunk = 0) {
  auto pipelines = TestFile("f.mlir", text).pipelinesFor(chunk);
  if (!pipelines)
    return toString(pipelines.takeError());
  return llvm::join(
      llvm::map_to_vector(*pipelines, std::mem_fn(&Pipeline::commandLine)),
      "; ");
}

TEST(TestFile, ReadsRunLines) {
  EXPECT_EQ(pipelinesOf("// RUN: mlir-opt %s -split-input-file -a=\"x=1 y\" "
                        "\\\n// RUN:  --b -o %t | FileCheck %s"),
            "--a='x=1 y' --b");
  EXPECT_EQ(pipelinesOf("// RUN: mlir-opt %s -a | my-opt -b\r\n// RUN: "
                        "mlir-opt -p 'builtin.module(c)' %s"),
            "--a --b; --pass-pipeline='builtin.module(c)'");
  EXPECT_EQ(pipelinesOf("// RUN: mlir-opt %s -allow-unregistered-dialect -a"),
            "--allow-unregistered-dialect --a");
  EXPECT_TRUE(
      StringRef(pipelinesOf("// RUN: rm -rf %t")).contains("no pipeline"));
}

TEST(TestFile, GivesAChunkTheNearestRunLine) {
  StringRef text =
      "// RUN: mlir-opt -a\n// -----\n// RUN: mlir-opt -b\n// -----\n";
  EXPECT_EQ(pipelinesOf(text, 0), "--a");
  EXPECT_EQ(pipelinesOf(text, 2), "--b");
  EXPECT_EQ(TestFile("f.mlir", text).chunks[2].lineOffset, 4U);
}

TEST(TestFile, ReadsACrashReproducer) {
  EXPECT_EQ(pipelinesOf(R"mlir({-# external_resources: { mlir_reproducer: {
      pipeline: "builtin.module(canonicalize{ top-down=true })", verify_each: true } } #-})mlir"),
            "--pass-pipeline='builtin.module(canonicalize{ top-down=true })'");
}

} // namespace
} // namespace lockstep
